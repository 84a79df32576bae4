#pragma once

#include <functional>
#include <map>
#include <set>
#include <vector>

#include "app/ui/dialogs/choice_dialog.hpp"
#include "app/ui/dialogs/table_builder.hpp"
#include "app/ui/files/file_actions.hpp"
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
    [[nodiscard]] const Course& course_of(const GameKind& kind);
    /// Opens the list that `choices` makes of the ids that the person has finished.
    void show_course_list(const GameKind& kind,
                          const std::function<Choices(const std::set<std::string>&)>& choices,
                          std::function<void(const std::string&)> open);
    void show_lessons();
    void show_endings();
    void play_out(const GameKind& kind, StatePtr start, std::optional<Ending> ending);
    [[nodiscard]] std::vector<Action> practice_actions();
    [[nodiscard]] std::vector<Action> navigation_actions();
    [[nodiscard]] std::vector<Action> window_actions();

    Services& services_;
    Catalog games_;
    ScreenStack& screens_;
    FileActions& files_;
    TableBuilder& tables_;
    WindowCommands commands_;
    /// By the name of their kind. Each is read when it is first needed.
    std::map<std::string, Course> courses_;
};

}  // namespace parlor::app::ui
