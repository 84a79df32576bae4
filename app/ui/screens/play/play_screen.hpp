#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "app/session/background.hpp"
#include "app/session/session.hpp"
#include "app/storage/library.hpp"
#include "app/ui/panels/move_list.hpp"
#include "app/ui/screens/common/autosaver.hpp"
#include "app/ui/screens/common/navigator.hpp"
#include "app/ui/screens/play/clock_runner.hpp"
#include "app/ui/screens/play/coach.hpp"

namespace parlor::app::ui {

/// A game being played.
class PlayScreen final : public Screen {
public:
    /// `save_path` is where `--save` wants a copy of the game.
    PlayScreen(Desk& desk, Navigator& navigator, LibraryGame game,
               std::shared_ptr<SaveFile> save_file);

    PlayScreen(const PlayScreen&) = delete;
    PlayScreen& operator=(const PlayScreen&) = delete;
    ~PlayScreen() override;

    [[nodiscard]] const std::filesystem::path& file() const { return keeper_.path(); }
    [[nodiscard]] const Session& session() const { return session_; }
    /// Writes the game out in the background, which also makes it the one to resume.
    void save() const { keeper_.save(session_.record()); }
    /// Another game of this kind takes its place. One with no moves is not worth keeping.
    void retire();

    [[nodiscard]] BoardPresenter& board() override { return board_; }
    void update() override;
    void suspend() override;
    [[nodiscard]] std::vector<Action> actions() override;
    void draw_panel(Ui& ui, Rect rect) override;
    void draw_over_board(Ui& ui, const Rect& board) override;
    bool go_back() override;
    [[nodiscard]] std::string status() const override;
    [[nodiscard]] std::vector<std::string> debug_lines() const override;
    [[nodiscard]] Record record() override { return session_.record(); }

private:
    [[nodiscard]] std::size_t present() const { return session_.match().ply(); }
    [[nodiscard]] std::size_t shown() const { return board_.match().ply(); }
    [[nodiscard]] bool is_looking_back() const { return shown() < present(); }
    [[nodiscard]] bool is_persons_turn() const;
    /// The die is still tumbling, so the panel must not give its number away.
    [[nodiscard]] bool is_rolling() const;
    [[nodiscard]] bool shows_game_over() const;
    [[nodiscard]] std::string activity(Seat seat) const;
    [[nodiscard]] BoardPresenter::Access access() const;
    /// Something is on the way, or in the way, that the game should wait for.
    [[nodiscard]] bool is_held_up() const;
    [[nodiscard]] bool has_paused(Seconds pause) const {
        return !is_held_up() && board_.has_rested(pause);
    }

    void announce_end(const Outcome& outcome);
    void let_person_act();
    void let_computer_act();
    void collect_advice();
    void act_on(const Reaction& reaction);
    void play(Move move);
    /// The session has changed in some way that is not a move.
    void rewrite(const std::function<void()>& change);

    void look_at(std::size_t ply);
    void ask_hint();
    void offer_draw();
    void study(StudyTool tool, std::size_t ply);

    Desk& desk_;
    Navigator& navigator_;

    Session session_;
    Autosaver keeper_;
    ClockRunner clock_;
    BoardPresenter board_;
    MoveList move_list_;

    std::optional<Decision> last_decision_;
    bool has_announced_end_;
    bool is_end_put_away_ = false;
    /// After an undo, a move that was made automatically must not at once be made again.
    bool holds_automation_ = false;
    /// The person has left the rest of the game to the computer.
    bool is_playing_out_ = false;

    Coach coach_;
    Background<Decision> thinker_;
    Background<Decision> hinter_;
    Background<Decision> draw_judge_;
};

}  // namespace parlor::app::ui
