#pragma once

#include <functional>
#include <vector>

#include "app/session/game_controller.hpp"
#include "app/ui/services/action.hpp"
#include "app/ui/services/platform.hpp"
#include "app/ui/services/preferences.hpp"
#include "app/ui/services/toasts.hpp"

namespace parlor::app::ui {

/// Sends a game's moves to someone far away, by way of the clipboard.
class Correspondent {
public:
    struct Callbacks {
        /// The record has changed, and should be saved.
        std::function<void()> on_change;
        std::function<void()> paste;
    };

    Correspondent(GameController& game, const Platform& platform, const Preferences& preferences,
                  Toasts& toasts, Callbacks callbacks)
        : game_{game},
          platform_{platform},
          preferences_{preferences},
          toasts_{toasts},
          callbacks_{std::move(callbacks)} {}

    /// There are none unless the game has two people or more.
    [[nodiscard]] std::vector<Action> actions();
    /// What the person should do next, if the game is waiting for a message to go or to come.
    [[nodiscard]] std::optional<Button> next_step();

private:
    [[nodiscard]] const Record& record() const { return game_.session().record(); }
    [[nodiscard]] Action send_action();
    void send();
    void play_here();

    GameController& game_;
    const Platform& platform_;
    const Preferences& preferences_;
    Toasts& toasts_;
    Callbacks callbacks_;
};

}  // namespace parlor::app::ui
