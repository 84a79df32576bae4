#pragma once

#include <functional>
#include <vector>

#include "app/ui/dialogs/table_builder.hpp"
#include "app/ui/files/file_actions.hpp"
#include "app/ui/shell/course_launcher.hpp"
#include "app/ui/shell/screen_stack.hpp"

namespace parlor::app::ui {

/// All that the person can do at this moment: the screen's own actions, and those of every screen.
class ActionList {
public:
    struct WindowCommands {
        std::function<void()> take_screenshot;
        std::function<void()> toggle_debug;
        std::function<void()> quit;
    };

    ActionList(Services& services, Catalog games, ScreenStack& screens, FileActions& files,
               TableBuilder& tables, WindowCommands commands)
        : services_{services},
          games_{games},
          screens_{screens},
          files_{files},
          tables_{tables},
          commands_{std::move(commands)} {}

    [[nodiscard]] std::vector<Action> all();
    /// One for each rule set of the game that is shown, to switch to it.
    [[nodiscard]] std::vector<Action> rule_set_choices();
    /// Runs the action that has this key, if there is one.
    void run_shortcut(const Key& key, bool is_repeat);

    /// Goes to the game at this place in the catalog, if there is one.
    void switch_game(std::size_t index);

    void show_home(const CatalogEntry& chosen);
    void show_rules();
    /// `keeper` must outlive this.
    void show_tables(TableKeeper& keeper);

private:
    [[nodiscard]] std::vector<Action> home_actions(const CatalogEntry& entry);
    void show_library();
    [[nodiscard]] std::vector<Action> practice_actions();
    [[nodiscard]] std::vector<Action> navigation_actions();
    [[nodiscard]] std::vector<Action> window_actions();

    Services& services_;
    Catalog games_;
    ScreenStack& screens_;
    FileActions& files_;
    TableBuilder& tables_;
    WindowCommands commands_;
    CourseLauncher courses_{
        services_,
        screens_,
        {[this] { show_rules(); }, [this](TableKeeper& keeper) { show_tables(keeper); }}};
};

}  // namespace parlor::app::ui
