#pragma once

#include <functional>
#include <map>
#include <set>

#include "app/ui/dialogs/choice_dialog.hpp"
#include "app/ui/shell/screen_stack.hpp"
#include "engine/core/table_keeper.hpp"

namespace parlor::app::ui {

/// Lists the lessons and the classic endings of the game that is shown, and opens the chosen one.
class CourseLauncher {
public:
    struct Dialogs {
        /// For a game that has no lessons.
        std::function<void()> show_rules;
        std::function<void(TableKeeper&)> show_tables;
    };

    CourseLauncher(Services& services, ScreenStack& screens, Dialogs dialogs)
        : services_{services}, screens_{screens}, dialogs_{std::move(dialogs)} {}

    void show_lessons();
    void show_endings();
    void play_out(const GameKind& kind, StatePtr start, std::optional<Ending> ending);

private:
    [[nodiscard]] const Course& course_of(const GameKind& kind);
    /// Opens the list that `choices` makes of the ids that the person has finished.
    void show_course_list(const GameKind& kind,
                          const std::function<Choices(const std::set<std::string>&)>& choices,
                          std::function<void(const std::string&)> open);

    Services& services_;
    ScreenStack& screens_;
    Dialogs dialogs_;
    /// By the name of their kind. Each is read when it is first needed.
    std::map<std::string, Course> courses_;
};

}  // namespace parlor::app::ui
