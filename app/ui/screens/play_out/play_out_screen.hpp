#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "app/lessons/course.hpp"
#include "app/lessons/outlook.hpp"
#include "app/session/background_task.hpp"
#include "app/ui/screens/common/course_saver.hpp"
#include "app/ui/screens/common/hinter.hpp"
#include "app/ui/screens/common/notice_list.hpp"

namespace parlor::app::ui {

struct PlayOutRequest {
    GameKind kind;
    StatePtr start;
    /// Empty for a position of the person's own, whose goal is worked out.
    std::optional<Ending> ending{};
    /// Opens the dialog in which endgame tables are built.
    std::function<void()> show_tables{};
};

/// A position of a game for two, played to its end against the computer, with a goal to reach.
class PlayOutScreen final : public Screen {
public:
    PlayOutScreen(Services& services, Navigator& navigator, PlayOutRequest request);

    [[nodiscard]] BoardPresenter& board() override { return board_; }
    void update() override;
    void suspend() override;
    [[nodiscard]] std::vector<Action> actions() override;
    void draw_heading(Ui& ui, Rect row) override;
    [[nodiscard]] float least_panel_height() const override { return 240; }
    void draw_panel(Ui& ui, Rect rect) override;
    [[nodiscard]] std::string status() const override;

private:
    enum class Phase : std::uint8_t {
        /// The outlook of the position on the board is being worked out.
        Assessing,
        Choosing,
        /// The computer is choosing its move.
        Thinking,
        /// The goal is out of reach, and the person may take their move back or play on.
        Slipped,
        Over,
    };

    [[nodiscard]] const Match& match() const { return board_.match(); }
    /// How many moves lead to the person's last decision, if they have made one.
    [[nodiscard]] std::optional<std::size_t> last_decision() const;
    [[nodiscard]] Notice goal_notice() const;

    void begin(Seat side);
    void enter(Phase phase);
    void play(Move move);
    void assess();
    void take_outlook(const Outlook& outlook);
    void go_on();
    void finish(Verdict result, const std::string& reason);
    void take_back();
    void give_hint();
    void draw_choices(Ui& ui, Rect& rect);
    void draw_buttons_below(Ui& ui, Rect& rect);

    FrameClock& clock_;
    const OverlayHost& overlays_;
    const SoundPlayer& sounds_;
    Navigator& navigator_;
    PlayOutRequest request_;
    CourseSaver saver_;
    BoardPresenter board_;
    Hinter hinter_{board_, clock_.waker()};

    Seat side_ = Seat::First;
    int level_ = max_level;
    /// The lowest level that has moved since the start.
    int weakest_level_ = max_level;
    /// Empty until it has been worked out.
    std::optional<Verdict> goal_;
    bool is_goal_proved_ = false;
    /// Of the last position that was assessed. Empty after a jump to another.
    std::optional<Outlook> outlook_;
    std::optional<int> missing_tables_;
    bool has_shown_tables_ = false;

    Phase phase_ = Phase::Assessing;
    std::optional<Notice> notice_;
    Scroller scroller_;
    std::unique_ptr<Player> opponent_;
    BackgroundTask<Outlook> assessment_;
    BackgroundTask<Move> reply_;
};

}  // namespace parlor::app::ui
