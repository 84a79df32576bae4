#pragma once

#include <memory>

#include "app/ui/screens/common/autosaver.hpp"
#include "app/ui/screens/common/navigator.hpp"
#include "app/ui/screens/common/screen.hpp"
#include "app/ui/screens/play/coach.hpp"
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

    [[nodiscard]] const std::filesystem::path& file() const { return autosaver_.path(); }
    [[nodiscard]] const Session& session() const { return game_.session(); }
    /// Writes the game out in the background, which also makes it the one to resume.
    void save() const { autosaver_.save(session().record()); }
    /// Another game of this kind takes its place. One with no moves is not worth keeping.
    void close();

    [[nodiscard]] BoardPresenter& board() override { return board_; }
    void update() override;
    void suspend() override;
    [[nodiscard]] std::vector<Action> actions() override;
    void draw_panel(Ui& ui, Rect rect) override { panel_.draw(ui, rect); }
    void draw_over_board(Ui& ui, const Rect& area) override;
    bool go_back() override;
    [[nodiscard]] std::string status() const override { return panel_.status(); }
    [[nodiscard]] std::string status_note() const override { return panel_.status_note(); }
    [[nodiscard]] std::vector<std::string> debug_lines() const override {
        return panel_.debug_lines();
    }
    [[nodiscard]] Record record() override { return session().record(); }

private:
    enum class ResultCard : std::uint8_t { Due, Shown, Hidden };

    void move_played() override;
    void game_changed() override;
    void hint_found(Move move) override;
    void draw_offered(Seat seat) override;
    void draw_declined(Seat computer) override;

    [[nodiscard]] BoardPresenter::Access access() const;
    /// The game must wait, for an animation, a dialog, the coach or an answer to a draw offer.
    [[nodiscard]] bool is_held() const;
    [[nodiscard]] bool has_paused(Seconds pause) const {
        return !is_held() && board_.has_been_still_for(pause);
    }
    void let_person_act();
    void let_computer_act();
    void announce_end();
    void look_at(std::size_t ply);
    void ask_for_hint();
    void study(StudyTool tool, std::size_t ply);

    FrameClock& clock_;
    IoQueue& io_;
    Toasts& toasts_;
    OverlayHost& overlays_;
    const SoundPlayer& sounds_;
    const Settings& settings_;
    Navigator& navigator_;
    GameController game_;
    Autosaver autosaver_;
    BoardPresenter board_;
    PlayPanel panel_;
    Coach coach_;
    ResultCard result_card_;
    /// After an undo, a move that was made automatically must not at once be made again.
    bool holds_automation_ = false;
};

}  // namespace parlor::app::ui
