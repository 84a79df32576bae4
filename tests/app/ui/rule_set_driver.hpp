#pragma once

#include "engine/draughts/state.hpp"
#include "tests/app/ui/study_driver.hpp"

namespace parlor::testing {

inline Launch launch_under(const std::string& rules, const std::string& position = "") {
    Setup setup{.options = {{"rules", rules}}, .seats = people()};
    if (!position.empty()) {
        setup.position = position;
    }
    return launch_of("checkers", setup);
}

/// Checkers under any rule set.
class RuleSetDriver : public StudyDriver {
public:
    using StudyDriver::StudyDriver;

    [[nodiscard]] const checkers::Rules& rules() const {
        return checkers::position_of(board().match().state()).rules();
    }

    [[nodiscard]] Grid grid() const { return {{rules().geometry.extent()}, board().scene()}; }

    [[nodiscard]] Point at(std::string_view square) const {
        return grid().centre(rules().cell_of(rules().read_square(square)));
    }

    /// Clicks the squares, which have spaces between them, and lets no time pass.
    void click_at_once(std::string_view squares) const {
        for (const std::string_view square : words(squares)) {
            click(at(square));
        }
    }

    /// The same, but each hop is left to end.
    void click_on_board(std::string_view squares) {
        for (const std::string_view square : words(squares)) {
            click(at(square));
            while (board().is_animating()) {
                pass(Seconds{0.25});
            }
        }
    }

    [[nodiscard]] std::string moves() const {
        std::string text;
        for (std::size_t ply = 0; ply < match().ply(); ++ply) {
            text += (ply > 0 ? " " : "") + match().state_at(ply)->move_text(match().move_at(ply));
        }
        return text;
    }
};

}  // namespace parlor::testing
