#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "app/session/game_kind.hpp"
#include "app/session/occupant.hpp"
#include "app/ui/board/move_typing.hpp"
#include "app/ui/services/action.hpp"
#include "app/ui/services/sound_player.hpp"
#include "app/ui/services/toasts.hpp"
#include "render/views/common/narrator.hpp"
#include "render/views/common/play_policy.hpp"

namespace parlor::app::ui {

/// Runs a game's view: it keeps the time for its animations, plays their sounds, and holds
/// clicks back until the view can take them.
class BoardPresenter {
public:
    /// Whether input means anything.
    enum class Access : std::uint8_t {
        Closed,
        /// A person's turn is coming, so clicks are kept for it.
        Soon,
        Open,
    };

    /// A null `view` stands for the game's usual one.
    BoardPresenter(FrameClock& clock, Preferences& preferences, Toasts& toasts,
                   const SoundPlayer& sounds, const CatalogEntry& entry, Match match,
                   std::unique_ptr<View> view);

    [[nodiscard]] const CatalogEntry& entry() const { return entry_; }
    [[nodiscard]] GameKind kind() const { return GameKind{entry_, match_.state().options()}; }
    [[nodiscard]] View& view() const { return *view_; }
    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] Scene scene() const;
    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] Color color_of(Seat seat) const;

    /// Without players, each seat goes by its side.
    void set_players(std::vector<Occupant> players);
    /// A side that has been given another colour goes by that colour's name.
    [[nodiscard]] const SeatNames& names() const { return names_; }
    /// A move in the narrator's words.
    [[nodiscard]] std::string told(const State& before, Move move) const {
        return entry_.narrator().told(before, move, names_);
    }
    [[nodiscard]] std::string advice(const State& before, Move move) const {
        return entry_.narrator().advice(before, move, names_);
    }
    /// The written form if the game has a notation that its players know, and otherwise the advice.
    [[nodiscard]] std::string caption(const State& before, Move move) const;

    /// Jumps to the match's current state.
    void show(const Match& match);
    /// Animates the move that led to it, `pace` times as fast as usual.
    void show_last_move(const Match& match, double pace = 1);
    [[nodiscard]] double pace() const { return pace_; }
    /// The pointer rests on a move in a list, so the next frame shows that move. A list says this
    /// in every frame, after the board is drawn.
    void point_at(StatePtr before, Move move) { pointed_ = {std::move(before), move}; }
    /// Asks for another frame if the one that was just drawn shows the wrong move.
    void end_frame();
    [[nodiscard]] bool is_animating() const { return animation_ && animation_->holds_input; }
    /// Whether the board has been still for this long. If not yet, the loop is asked
    /// to come back then.
    [[nodiscard]] bool has_been_still_for(Seconds pause) const;

    void set_area(const Rect& area, bool is_borderless);
    void set_access(Access access) { access_ = access; }
    /// From now on one click makes a whole move, if only one move fits it.
    void complete_moves() { completes_moves_ = true; }
    [[nodiscard]] bool is_flipped() const { return is_flipped_; }
    void set_flipped(bool is_flipped);
    [[nodiscard]] Action flip_action();
    void set_debug(bool is_on) { is_debug_ = is_on; }
    void suggest(std::vector<Suggestion> suggestions);
    [[nodiscard]] const std::vector<Suggestion>& suggestions() const { return suggestions_; }

    [[nodiscard]] bool is_on(const Switch& setting) const;
    void toggle(const Switch& setting);
    [[nodiscard]] std::vector<Action> switch_actions();

    /// Empty unless the game has a notation in which moves can be typed.
    [[nodiscard]] std::vector<Action> typing_actions();
    /// Offers a key to the move that is being typed. Returns whether it was used.
    bool type(const Key& key);
    void draw_typed_move(const Ui& ui) const;

    void accept(const Input& input);
    /// Forgets the clicks and keys that are waiting for their turn.
    void drop_kept_input();
    /// Moves time on and hands over the input that is due, stopping at a move or a roll.
    [[nodiscard]] std::optional<Reaction> update();
    void draw(Canvas canvas);

private:
    struct QueuedInput {
        Input input;
        Seconds since;
    };

    struct PointedMove {
        StatePtr before;
        Move move;

        bool operator==(const PointedMove&) const = default;
    };

    void refresh_names();
    [[nodiscard]] Scene scene_of(const Match& match) const;
    void start(Animation animation, double pace = 1);
    void advance_animation();
    void apply(const Reaction& reaction);
    [[nodiscard]] std::string settings_key(const Switch& setting) const;

    FrameClock& clock_;
    Preferences& preferences_;
    Toasts& toasts_;
    const SoundPlayer& sounds_;
    const CatalogEntry& entry_;
    bool takes_typed_moves_;
    std::unique_ptr<View> view_;
    Match match_;
    Theme theme_;
    std::vector<Occupant> players_;
    SeatNames names_;

    Rect area_;
    bool is_borderless_ = false;
    bool is_flipped_ = false;
    bool is_debug_ = false;
    bool completes_moves_ = false;
    Access access_ = Access::Closed;
    std::vector<Suggestion> suggestions_;

    std::optional<PointedMove> pointed_;
    std::optional<PointedMove> drawn_pointed_;
    /// A pointer that merely rests on a list must not hide the moves that are being played.
    bool has_pointer_moved_ = false;

    std::optional<Animation> animation_;
    double pace_ = 1;
    Seconds elapsed_{0};
    Seconds last_tick_{0};
    Seconds still_since_{0};
    std::deque<QueuedInput> queued_;
    MoveTyping typing_;
};

}  // namespace parlor::app::ui
