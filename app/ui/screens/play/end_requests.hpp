#pragma once

#include <vector>

#include "app/session/game_controller.hpp"
#include "app/ui/board/board_presenter.hpp"
#include "app/ui/services/overlay.hpp"

namespace parlor::app::ui {

/// Resigning and offering a draw, each of which takes a second click, and the computer's own
/// offers.
class EndRequests {
public:
    EndRequests(GameController& game, const BoardPresenter& board, OverlayHost& overlays)
        : game_{game}, board_{board}, overlays_{overlays} {}

    [[nodiscard]] std::vector<Action> actions();
    /// Asks the other person whether they accept.
    void put_draw_offer(Seat offerer);
    /// Someone far away whose offer of a draw is still open.
    [[nodiscard]] std::optional<Seat> remote_offerer() const;

    /// What the computer offers now, as a sentence. It is usually empty.
    [[nodiscard]] std::string computers_offer() const;
    /// That sentence, unless the offer already stood at the person's last turn.
    [[nodiscard]] std::optional<std::string> take_new_offer();
    /// Empty unless the computer has an offer open.
    [[nodiscard]] std::optional<Action> accept_action();

private:
    void ask_to_resign();
    void ask_to_offer_draw();

    GameController& game_;
    const BoardPresenter& board_;
    OverlayHost& overlays_;
    std::optional<ComputerOutlook::Offer> announced_;
};

}  // namespace parlor::app::ui
