#pragma once

#include <memory>

#include "render/views/common/grid_view.hpp"
#include "render/views/common/presentation.hpp"
#include "tests/conformance/example/rules.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::noughts {

class NoughtsView final : public GridView {
public:
    Animation animate_last_move(const Scene& /*scene*/) override {
        return {.cues = {{Seconds{0}, Sound::Move}}};
    }

    void reset() override {}

    [[nodiscard]] Palette palette(const State& /*state*/, Seat seat) const override {
        const Color color = Color::hex(seat == Seat::First ? "#B52A48" : "#234E85");
        return {color, color.lit(0.7F), color.lit(1.3F), pure_white};
    }

    [[nodiscard]] std::string tally(const Scene& /*scene*/, Seat /*seat*/) const override {
        return {};
    }

private:
    [[nodiscard]] GridShape shape(const State& /*state*/) const override {
        return {.extent = board_extent, .is_checkered = false};
    }

    Reaction pick(Cell cell, const Scene& scene) override {
        if (!scene.state().is_legal(to_move(cell))) {
            return {.refusal = tr("That square is taken")};
        }
        return {.move = to_move(cell)};
    }

    void draw_contents(Canvas canvas, const Scene& scene, const Grid& grid) override {
        const float size = grid.cell_size();
        for (const Cell cell : cells_of(board_extent)) {
            if (const auto seat = state_as<NoughtsState>(scene.state()).owner(cell)) {
                canvas.text_at(scene.state().seat_title(*seat), grid.centre(cell),
                               {size * 0.7F, colors(scene, *seat).primary});
            }
            if (std::ranges::count(scene.suggestions, to_move(cell), &Suggestion::move) > 0) {
                canvas.fill(Circle{grid.centre(cell), size * 0.15F}, scene.theme.advice);
            }
        }
    }
};

[[nodiscard]] inline std::unique_ptr<View> make_view() {
    return std::make_unique<NoughtsView>();
}

[[nodiscard]] inline Help help(const Options& /*options*/) {
    return {.summary = tr("Click a square to mark it. Three in a row win."),
            .rules = {{.heading = tr("Three in a row"),
                       .text = tr(
                           "Take turns to mark a square. A row, column or diagonal of yours wins."),
                       .moves = "1 5 2 9",
                       .suggestion = "3"}}};
}

[[nodiscard]] inline const Presentation& presentation() {
    static const Presentation parts{make_view, help};
    return parts;
}

}  // namespace parlor::noughts
