#pragma once

#include <string>
#include <vector>

#include "app/export/game_export.hpp"
#include "app/session/annotation.hpp"
#include "app/ui/board/board_presenter.hpp"
#include "app/ui/services/services.hpp"

namespace parlor::app::ui {

/// One use of the board and the panel beside it. The shell shows one screen at a time.
class Screen {
public:
    virtual ~Screen() = default;

    [[nodiscard]] virtual BoardPresenter& board() = 0;
    /// Called after every event, and whenever time has passed.
    virtual void update() = 0;
    /// Another screen is taking over: stop thinking.
    virtual void suspend() = 0;

    [[nodiscard]] virtual std::vector<Action> actions() = 0;
    /// A screen with no heading of its own has the pictures of the games in its place.
    [[nodiscard]] virtual bool has_heading() const { return true; }
    virtual void draw_heading(Ui& /*ui*/, Rect /*row*/) {}
    /// The cards of the seats along the top of the board, and of those along its bottom.
    [[nodiscard]] virtual bool has_seats() const { return false; }
    virtual void draw_seats(Ui& /*ui*/, const Rect& /*top*/, const Rect& /*bottom*/) {}
    /// The part of the panel between its heading and its buttons.
    virtual void draw_panel(Ui& ui, Rect rect) = 0;
    virtual void draw_over_board(Ui& /*ui*/, const Rect& /*board*/) {}
    /// Left, Right or the wheel, as -1 or 1, for a screen that steps through its moves with them.
    /// Returns whether it does.
    virtual bool step(int /*direction*/) { return false; }
    /// Escape, while no piece is picked up. Returns whether it was used. If it was not, a screen
    /// that lies over the game is left.
    virtual bool go_back() { return false; }

    /// A few words, for when the panel is folded away.
    [[nodiscard]] virtual std::string status() const = 0;
    /// A second line under those, which is usually empty.
    [[nodiscard]] virtual std::string status_note() const { return {}; }
    [[nodiscard]] virtual std::vector<std::string> debug_lines() const { return {}; }

    /// What `draw_panel` needs, in units of layout. With less, it is scrolled.
    [[nodiscard]] virtual float least_panel_height() const { return 0; }
    /// For a screen that is worth coming back to as it was left, the label of the way back.
    [[nodiscard]] virtual std::string return_label() const { return {}; }

    /// The game in the library that it writes to, if there is one.
    [[nodiscard]] virtual std::filesystem::path file() const { return {}; }
    /// The game to save or copy.
    [[nodiscard]] virtual Record record() {
        return record_of(board().entry(), Transcript::of(board().match()));
    }
    /// Shared with the job that saves the game, which updates it.
    [[nodiscard]] virtual std::shared_ptr<SharedOrigin> origin() const { return origin_; }

private:
    std::shared_ptr<SharedOrigin> origin_ = std::make_shared<SharedOrigin>();
};

/// The board of a screen. A null `view` stands for the game's usual one.
[[nodiscard]] inline BoardPresenter make_board(Services& services, const CatalogEntry& entry,
                                               Match match, std::unique_ptr<View> view = nullptr) {
    return {services.clock, services.preferences, services.toasts, services.sounds,
            entry,          std::move(match),     std::move(view)};
}

}  // namespace parlor::app::ui
