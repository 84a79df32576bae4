#include "app/ui/shell/course_launcher.hpp"

#include <algorithm>

#include "app/lessons/course_file.hpp"
#include "app/ui/screens/lesson/course_lists.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {

const Course& CourseLauncher::course_of(const GameKind& kind) {
    if (!courses_.contains(kind.name())) {
        courses_.emplace(kind.name(), built_in_course(kind));
    }
    return courses_.at(kind.name());
}

void CourseLauncher::show_course_list(
    const GameKind& kind, const std::function<Choices(const std::set<std::string>&)>& choices,
    std::function<void(const std::string&)> open) {
    const CourseSaver saver{services_.io, {services_.platform.folders.data, kind}};
    std::string warning;
    const auto finished = saver.finished([&](const std::string& message) { warning = message; });
    services_.overlays.open<ChoiceDialog>(choices(finished), std::move(open));
    // Opening a dialog dismisses any message, so this one comes after it.
    if (!warning.empty()) {
        services_.toasts.warn(warning);
    }
}

void CourseLauncher::show_lessons() {
    const GameKind kind = screens_.top().board().kind();
    const Course& course = course_of(kind);
    if (course.lessons.empty()) {
        dialogs_.show_rules();
        return;
    }
    const auto open = [this, kind, &lessons = course.lessons](const std::string& id) {
        const auto chosen = std::ranges::find(lessons, id, &Lesson::id);
        screens_.open_lesson(kind, lessons, static_cast<std::size_t>(chosen - lessons.begin()));
    };
    show_course_list(kind, std::bind_front(lesson_choices, kind, std::cref(course)), open);
}

void CourseLauncher::show_endings() {
    const GameKind kind = screens_.top().board().kind();
    const Course& course = course_of(kind);
    if (course.endings.empty()) {
        services_.toasts.show(tr("Parlor has no endings for these rules"));
        return;
    }
    const auto open = [this, kind, &course](const std::string& id) {
        const Ending& chosen = *std::ranges::find(course.endings, id, &Ending::id);
        play_out(kind, chosen.start, chosen);
    };
    show_course_list(kind, std::bind_front(ending_choices, std::cref(course)), open);
}

void CourseLauncher::play_out(const GameKind& kind, StatePtr start, std::optional<Ending> ending) {
    TableKeeper* const keeper = kind.game().tables_under(start->options());
    std::function<void()> offer_tables;
    if (!services_.platform.is_page()) {
        offer_tables = [this, keeper] { dialogs_.show_tables(*keeper); };
    }
    screens_.play_out({kind, std::move(start), std::move(ending), std::move(offer_tables)});
}

}  // namespace parlor::app::ui
