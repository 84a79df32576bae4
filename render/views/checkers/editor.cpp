#include "render/views/checkers/editor.hpp"

#include <array>

#include "engine/checkers/study/setup_check.hpp"
#include "engine/draughts/position_text.hpp"
#include "engine/draughts/state.hpp"
#include "render/views/checkers/board_view.hpp"
#include "render/views/checkers/pieces.hpp"
#include "render/widgets/icons.hpp"

namespace parlor::render::views::checkers {
namespace {

struct PieceKind {
    Side side;
    bool is_king;

    [[nodiscard]] PieceLook look() const { return {side, is_king, Tone::Movable}; }
    bool operator==(const PieceKind&) const = default;
};

/// What each tool leaves on a square.
using SquareContents = std::optional<PieceKind>;
constexpr std::array<SquareContents, 5> tool_contents{
    {PieceKind{Side::Black, false}, PieceKind{Side::Black, true}, PieceKind{Side::White, false},
     PieceKind{Side::White, true}, std::nullopt}};

SquareContents contents_of(const Position& position, Square square) {
    if (position.vacant().contains(square)) {
        return std::nullopt;
    }
    return PieceKind{position.black.contains(square) ? Side::Black : Side::White,
                     position.kings.contains(square)};
}

class CheckersEditor final : public Editor {
public:
    explicit CheckersEditor(const Position& position) : history_{position} {}

    [[nodiscard]] const Position& position() const { return history_.back(); }

    void fill(Square square, const SquareContents& contents) {
        const SquareSet only{square};
        Position next{position().black - only, position().white - only, position().kings - only,
                      position().mover, position().variant};
        if (contents) {
            next.pieces(contents->side) |= only;
            next.kings |= contents->is_king ? only : SquareSet{};
        }
        change_to(next);
    }

    [[nodiscard]] std::unique_ptr<View> make_view() override;

    [[nodiscard]] std::vector<EditorTool> tools() const override {
        return {{"black-man", tr("Black man")},
                {"black-king", tr("Black king")},
                {"white-man", tr("White man")},
                {"white-king", tr("White king")},
                {"eraser", tr("Eraser")}};
    }

    void draw_tool(Canvas canvas, const Scene& scene, std::size_t tool, const Rect& box) override {
        canvas.fill(RoundedRect{box, box.height * 0.1F}, scene.theme.dark_square);
        if (const SquareContents& contents = tool_contents.at(tool)) {
            samples_.draw(canvas, scene, box.centre(), box.height, contents->look());
        } else {
            draw_icon(canvas, Icon::Close, box.centre(), box.height * 0.6F, pure_white);
        }
    }

    [[nodiscard]] Seat mover() const override {
        return position().rules().seat_of(position().mover);
    }

    void set_mover(Seat seat) override {
        Position next = position();
        next.mover = next.rules().side_at(seat);
        change_to(next);
    }

    void load(const State& state) override { change_to(position_of(state)); }
    void clear() override { change_to({.mover = position().mover, .variant = position().variant}); }
    [[nodiscard]] bool can_undo() const override { return history_.size() > 1; }
    void undo() override { history_.pop_back(); }

    [[nodiscard]] PositionProblem problem() const override {
        const auto found = setup_problem_in(position());
        return found ? PositionProblem{found->text, found->forbids_play} : PositionProblem{};
    }

    [[nodiscard]] std::string summary() const override { return material_text(position()); }
    [[nodiscard]] std::string text() const override { return to_fen(position()); }

private:
    void change_to(const Position& next) {
        if (next != position()) {
            history_.push_back(next);
        }
    }

    /// Never empty: the last is the position as it stands.
    std::vector<Position> history_;
    PiecePainter samples_;
};

class EditingView final : public BoardView {
public:
    explicit EditingView(CheckersEditor& editor) : editor_{editor} {}

    [[nodiscard]] Animation animate_last_move(const Scene& /*scene*/) override { return {}; }
    void reset() override {}

    [[nodiscard]] std::string tally(const Scene& /*scene*/, Seat /*seat*/) const override {
        return {};
    }

private:
    [[nodiscard]] const Rules& rules() const { return editor_.position().rules(); }

    /// A dark square in the middle.
    [[nodiscard]] Cell home_cell(const Scene& /*scene*/) const override {
        const int middle = rules().geometry.width() / 2;
        return {rules().is_mirrored ? middle : middle - 1, middle};
    }

    /// Placing a piece where the same kind stands takes it away again.
    Reaction pick(Cell cell, const Scene& /*scene*/) override {
        const auto square = rules().square_at(cell);
        if (!square) {
            return {.refusal = tr("Pieces stand on the dark squares")};
        }
        const SquareContents& chosen = tool_contents.at(editor_.tool());
        const bool is_there = contents_of(editor_.position(), *square) == chosen;
        editor_.fill(*square, is_there ? SquareContents{} : chosen);
        return {.redraws = true};
    }

    Reaction adjust(Cell cell, int step, const Scene& /*scene*/) override {
        if (step != 0) {
            editor_.step_tool(step);
        } else if (const auto square = rules().square_at(cell)) {
            editor_.fill(*square, {});
        }
        return {.redraws = true};
    }

    void draw_contents(Canvas canvas, const Scene& scene, const Grid& grid) override {
        const Position& position = editor_.position();
        const float size = grid.cell_size();
        const auto cell = focus(grid);
        if (const auto square = cell ? rules().square_at(*cell) : std::nullopt) {
            canvas.fill(grid.rect(*cell), pure_white.faded(0.16F));
            const SquareContents& chosen = tool_contents.at(editor_.tool());
            if (chosen && position.vacant().contains(*square)) {
                PieceLook preview = chosen->look();
                preview.opacity = 0.45F;
                pieces_.draw(canvas, scene, grid.centre(*cell), size, preview);
            }
        }
        for (const Square square : position.black | position.white) {
            pieces_.draw(canvas, scene, grid.centre(rules().cell_of(square)), size,
                         contents_of(position, square)->look());
        }
        for (const Square square : setup_problem_in(position).value_or(SetupProblem{}).culprits) {
            canvas.fill(
                Outline{Circle{grid.centre(rules().cell_of(square)), size * 0.49F}, size * 0.07F},
                scene.theme.alarm);
        }
    }

    CheckersEditor& editor_;
    PiecePainter pieces_;
};

std::unique_ptr<View> CheckersEditor::make_view() {
    return std::make_unique<EditingView>(*this);
}

}  // namespace

std::unique_ptr<Editor> make_editor(const State& state) {
    return std::make_unique<CheckersEditor>(position_of(state));
}

}  // namespace parlor::render::views::checkers
