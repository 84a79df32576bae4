#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/translation.hpp"
#include "render/canvas/canvas.hpp"
#include "render/views/common/plain_board.hpp"
#include "render/views/common/scene.hpp"

namespace parlor::render {

/// Something a person did to the board.
struct Input {
    enum class Kind : std::uint8_t {
        Press,    ///< The main button went down `at` a point.
        Release,  ///< It came up.
        Motion,   ///< The pointer is now `at` a point, perhaps far outside the board.
        Cycle,    ///< The other button was pressed `at` a point.
        Adjust,   ///< The wheel, or the + and - keys: `step.y` is 1 for up and -1 for down.
        Arrow,    ///< An arrow key: `step` is its direction on the screen.
        Confirm,  ///< Enter.
        Cancel,   ///< Escape.
    };

    Kind kind = Kind::Motion;
    Point at{};
    Cell step{};
};

/// What a view makes of an Input.
struct Reaction {
    /// A legal move that the person has now fully chosen.
    std::optional<Move> move{};
    /// The person rolls. The shell's dice say what.
    bool rolls = false;
    /// Why the input was refused. The shell shows it and sounds the buzz.
    std::string refusal{};
    /// Something to show that is not yet a whole move.
    std::optional<Animation> animation{};
    /// The view looks different now. Any of the above implies it.
    bool redraws = false;
};

struct SeatRows {
    std::vector<Seat> top;
    std::vector<Seat> bottom;
};

/// Draws one game and turns clicks and keys into its moves. It owns no rules: it picks among the
/// state's legal moves. It keeps only what the person is in the middle of, and cached pictures.
/// Every text that it returns is translated.
class View {
public:
    virtual ~View() = default;

    virtual void draw(Canvas canvas, const Scene& scene) = 0;

    /// Motion arrives at any time. Other input arrives only while `scene.may_move` and no
    /// animation holds it: the shell keeps it until then, so that no click is lost.
    [[nodiscard]] virtual Reaction handle(const Input& input, const Scene& scene) = 0;

    /// The scene's last move has just been played, by anyone. Until the animation is over, `draw`
    /// is given the time since now.
    [[nodiscard]] virtual Animation animate_last_move(const Scene& scene) = 0;

    /// Another state is to be shown, with no animation: forget any selection.
    virtual void reset() = 0;

    /// The game's own colours for a seat.
    [[nodiscard]] virtual Palette palette(const State& state, Seat seat) const = 0;
    /// The colours to draw a seat in: those, unless the person has chosen others.
    [[nodiscard]] Palette colors(const Scene& scene, Seat seat) const;
    /// A small emblem for a seat's card: by default a disc in its colour.
    virtual void draw_emblem(Canvas canvas, const Scene& scene, Seat seat, const Rect& box);
    /// A word or two for a seat's card: "3 taken". May be empty.
    [[nodiscard]] virtual std::string tally(const Scene& scene, Seat seat) const = 0;
    /// What the person to move should do, in two or three words.
    [[nodiscard]] virtual std::string prompt(const Scene& /*scene*/) const {
        return tr("Your move");
    }
    /// The seats whose places lie along the top of the board as it is shown, and those along the
    /// bottom, each from the left. By default the first seat is at the bottom.
    [[nodiscard]] virtual SeatRows seat_rows(const Scene& scene) const;
    /// Whether the arrow keys are moving a cursor on the board.
    [[nodiscard]] virtual bool has_cursor() const { return false; }
    /// What is selected, for the debug overlay. May be empty.
    [[nodiscard]] virtual std::string selection() const { return {}; }

    /// The position for a printed diagram. By default it is taken from the state's own diagram.
    [[nodiscard]] virtual PlainBoard plain_board(const State& state) const;

    /// The board's width over its height.
    [[nodiscard]] virtual float aspect(const State& /*state*/) const { return 1; }
};

}  // namespace parlor::render
