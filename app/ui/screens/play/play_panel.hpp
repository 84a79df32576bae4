#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/session/game_controller.hpp"
#include "app/ui/board/board_presenter.hpp"
#include "app/ui/panels/move_list.hpp"

namespace parlor::app::ui {

/// What is shown beside a game in play: the seats, the offers to the person, and the moves.
class PlayPanel {
public:
    struct Commands {
        /// Shows the position after so many moves.
        std::function<void(std::size_t)> look_at;
        std::function<void()> show_rules;
    };

    PlayPanel(GameController& game, BoardPresenter& board, Commands commands)
        : game_{game}, board_{board}, commands_{std::move(commands)} {}

    void draw(Ui& ui, Rect rect);
    [[nodiscard]] std::string status() const;
    [[nodiscard]] std::string status_note() const;
    [[nodiscard]] std::vector<std::string> debug_lines() const;

    /// The board shows an earlier position than the game has reached.
    [[nodiscard]] bool is_looking_back() const {
        return board_.match().ply() < session().match().ply();
    }

private:
    [[nodiscard]] const Session& session() const { return game_.session(); }
    /// The die is still rolling, so the panel must not give its number away.
    [[nodiscard]] bool is_rolling() const;
    [[nodiscard]] std::string activity(Seat seat) const;
    void draw_offers(Ui& ui, Rect& rect);

    GameController& game_;
    BoardPresenter& board_;
    Commands commands_;
    MoveList move_list_;
    /// How to play, for a game that has not begun. It is fetched when it is first shown.
    std::string summary_;
};

}  // namespace parlor::app::ui
