#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <tuple>

#include "app/session/study.hpp"
#include "app/ui/board/board_presenter.hpp"
#include "engine/search/review.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// A studied game as running text: moves, marks and comments, with the variations indented. The
/// moves are in the game's own notation, or in words.
class TreePanel {
public:
    using Grades = std::map<Study::Id, Grade>;

    enum class Moves : std::uint8_t { Written, Told };

    struct Callbacks {
        std::function<void(Study::Id)> go_to;
        /// It is also told where the move stands on the screen.
        std::function<void(Study::Id, const Rect&)> open_menu;
    };

    void draw(Ui& ui, const Rect& rect, const Study& study, BoardPresenter& board, Moves moves,
              const Grades& grades, const Callbacks& callbacks);

    /// For another game.
    void reset() { *this = {}; }

    /// One move, or one line of a comment, and where it stands.
    struct Span {
        std::string text;
        TextStyle style;
        float x;
        float width;
        /// Empty for a comment.
        std::optional<Study::Id> node;
        /// Goes before a move: "12." or "12…". May be empty.
        std::string number{};
        /// Whose turn it is, where each turn has a line of its own.
        std::optional<Seat> dot{};
        /// The state in which the move is made.
        StatePtr before{};
        /// How many variations deep it is.
        int depth = 0;
        bool starts_variation = false;
    };
    using Line = std::vector<Span>;

private:
    /// Laying out the text replays the whole tree, so it is done only when one of these changes.
    std::optional<std::tuple<int, std::size_t, float, float, Theme, SeatNames, Moves>>
        laid_out_for_;
    std::vector<Line> lines_;
    std::optional<std::pair<Study::Id, float>> followed_;
    Scroller scroller_;
};

}  // namespace parlor::app::ui
