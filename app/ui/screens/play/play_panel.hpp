#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/session/game_controller.hpp"
#include "app/ui/board/board_presenter.hpp"
#include "app/ui/panels/move_list.hpp"
#include "app/ui/panels/seat_cards.hpp"
#include "app/ui/screens/play/correspondent.hpp"
#include "app/ui/screens/play/end_requests.hpp"
#include "app/ui/screens/play/game_ending.hpp"

namespace parlor::app::ui {

/// What is shown beside a game in play: the seats, the offers to the person, and the moves.
class PlayPanel {
public:
    struct Commands {
        /// Shows the position after so many moves.
        std::function<void(std::size_t)> look_at;
        std::function<void()> show_rules;
        std::function<void()> review;
        std::function<void()> rematch;
    };

    PlayPanel(GameController& game, BoardPresenter& board, const GameEnding& ending,
              Correspondent& correspondent, EndRequests& end_requests, Commands commands)
        : game_{game},
          board_{board},
          ending_{ending},
          correspondent_{correspondent},
          end_requests_{end_requests},
          commands_{std::move(commands)} {}

    void draw_seats(Ui& ui, const Rect& top, const Rect& bottom);
    void draw(Ui& ui, Rect rect);
    [[nodiscard]] std::string status() const;
    [[nodiscard]] std::string status_note() const;
    [[nodiscard]] std::vector<std::string> debug_lines() const;

    /// The board shows an earlier position than the game has reached.
    [[nodiscard]] bool is_looking_back() const {
        return !is_catching_up_ && board_.match().ply() < session().match().ply();
    }
    /// The board is playing through the moves that a message has brought.
    void set_catching_up(bool is_catching_up) { is_catching_up_ = is_catching_up; }
    [[nodiscard]] bool is_catching_up() const { return is_catching_up_; }

private:
    [[nodiscard]] const Session& session() const { return game_.session(); }
    /// The die is still rolling, so the panel must not give its number away.
    [[nodiscard]] bool is_rolling() const;
    [[nodiscard]] std::string activity(Seat seat) const;
    [[nodiscard]] SeatCard card_of(Seat seat, bool is_narrow) const;
    void draw_ending(Ui& ui, Rect& rect);
    void draw_offers(Ui& ui, Rect& rect);

    GameController& game_;
    BoardPresenter& board_;
    const GameEnding& ending_;
    Correspondent& correspondent_;
    EndRequests& end_requests_;
    Commands commands_;
    bool is_catching_up_ = false;
    MoveList move_list_;
    /// How to play, for a game that has not begun. It is fetched when it is first shown.
    std::string summary_;
    /// The names of the sides at that time, which change with the language.
    SeatNames summary_names_;
};

}  // namespace parlor::app::ui
