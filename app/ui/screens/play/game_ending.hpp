#pragma once

#include <string>
#include <vector>

#include "app/session/background_task.hpp"
#include "app/session/session.hpp"
#include "app/storage/library.hpp"
#include "app/ui/board/board_presenter.hpp"
#include "app/ui/services/services.hpp"

namespace parlor::app::ui {

/// Shows how a game has ended: for a moment on a card over the board, and then in the panel.
class GameEnding {
public:
    GameEnding(Services& services, const Session& session, const BoardPresenter& board,
               const Library& library);

    /// The game has changed, and any end that it has now is news.
    void reset();
    [[nodiscard]] bool is_due() const { return stage_ == Stage::Due; }
    /// The game must be over.
    void announce();
    /// Takes the card off the board. Returns whether it was there.
    bool move_to_panel();
    void update();

    /// "You win!"
    [[nodiscard]] std::string verdict() const;
    void draw_over_board(Ui& ui, const Rect& area);
    /// Takes the room that it needs from the top of `rect`.
    void draw_in_panel(Ui& ui, Rect& rect, const std::vector<Button>& buttons) const;

private:
    enum class Stage : std::uint8_t { Due, OnBoard, InPanel };

    [[nodiscard]] Outcome outcome() const { return session_.match().outcome().value(); }
    [[nodiscard]] std::string reason() const;
    [[nodiscard]] bool has_person_won() const;
    void look_up_results();
    void draw_card_on_board(Ui& ui, const Rect& area);

    FrameClock& clock_;
    IoQueue& io_;
    Toasts& toasts_;
    const SoundPlayer& sounds_;
    const Preferences& preferences_;
    const Session& session_;
    const BoardPresenter& board_;
    const Library& library_;
    Stage stage_;
    Seconds announced_at_{0};
    /// The score between two people, or a level to try.
    std::string remark_;
    BackgroundTask<std::string> lookup_;
};

}  // namespace parlor::app::ui
