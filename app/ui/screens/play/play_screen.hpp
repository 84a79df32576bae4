#pragma once

#include <memory>

#include "app/ui/screens/common/autosaver.hpp"
#include "app/ui/screens/common/hinter.hpp"
#include "app/ui/screens/common/navigator.hpp"
#include "app/ui/screens/common/screen.hpp"
#include "app/ui/screens/play/coach.hpp"
#include "app/ui/screens/play/end_requests.hpp"
#include "app/ui/screens/play/play_panel.hpp"

namespace parlor::app::ui {

/// A game being played. It shows what its GameController reports, and holds the game back while
/// a move is being animated or a dialog is open.
class PlayScreen final : public Screen, private GameObserver {
public:
    /// `save_file` is where `--save` wants a copy of the game. It may be null.
    PlayScreen(Services& services, Navigator& navigator, LibraryGame game,
               std::shared_ptr<SaveFile> save_file);
    PlayScreen(const PlayScreen&) = delete;
    PlayScreen& operator=(const PlayScreen&) = delete;
    ~PlayScreen() override;

    [[nodiscard]] std::filesystem::path file() const override { return autosaver_.path(); }
    [[nodiscard]] const Session& session() const { return game_.session(); }
    /// Writes the game out in the background, which also makes it the one to resume.
    void save() const { autosaver_.save(session().record()); }
    /// Another game of this kind takes its place. One with no moves is not worth keeping.
    void close();
    /// The same, but the game's file is deleted whatever it holds.
    void discard();
    /// Blocks until the computer has thought, for a test that counts the time on the screen.
    void wait_for_searches() { game_.wait(); }
    void ask_for_new_game();
    void relabel(const Labels& labels);
    /// Takes over the game as a message has left it, and shows the moves that are new.
    void receive(Record record);

    [[nodiscard]] BoardPresenter& board() override { return board_; }
    void update() override;
    void suspend() override;
    [[nodiscard]] std::vector<Action> actions() override;
    void draw_panel(Ui& ui, Rect rect) override { panel_.draw(ui, rect); }
    [[nodiscard]] bool has_heading() const override { return false; }
    [[nodiscard]] bool has_seats() const override { return true; }
    void draw_seats(Ui& ui, const Rect& top, const Rect& bottom) override {
        panel_.draw_seats(ui, top, bottom);
    }
    void draw_over_board(Ui& ui, const Rect& area) override { ending_.draw_over_board(ui, area); }
    bool go_back() override;
    [[nodiscard]] std::string status() const override { return panel_.status(); }
    [[nodiscard]] std::string status_note() const override { return panel_.status_note(); }
    [[nodiscard]] std::vector<std::string> debug_lines() const override {
        return panel_.debug_lines();
    }
    [[nodiscard]] Record record() override { return session().record(); }

private:
    void move_played() override;
    void game_changed() override;
    void hint_found(Move move) override;
    void draw_offered(Seat seat) override { end_requests_.put_draw_offer(seat); }
    void draw_declined(Seat computer) override;

    [[nodiscard]] BoardPresenter::Access access() const;
    /// The game must wait, for an animation, a dialog, the coach or an answer to a draw offer.
    [[nodiscard]] bool is_held() const;
    [[nodiscard]] bool has_paused(Seconds pause) const {
        return !is_held() && board_.has_been_still_for(pause);
    }
    void let_person_act();
    void let_computer_act();
    void catch_up();
    void record_changed();
    void show_last_move(const Match& match);
    void look_at(std::size_t ply);
    void ask_for_hint();
    void start_rematch();
    void study(StudyTool tool, std::size_t ply);
    [[nodiscard]] std::vector<Action> stepping_actions();

    FrameClock& clock_;
    Toasts& toasts_;
    OverlayHost& overlays_;
    Preferences& preferences_;
    Navigator& navigator_;
    GameController game_;
    Autosaver autosaver_;
    BoardPresenter board_;
    Hinter hinter_{board_, clock_.waker()};
    GameEnding ending_;
    Correspondent correspondent_;
    EndRequests end_requests_{game_, board_, overlays_};
    PlayPanel panel_;
    Coach coach_;
    /// After an undo, a move that was made automatically must not at once be made again.
    bool holds_automation_ = false;
};

}  // namespace parlor::app::ui
