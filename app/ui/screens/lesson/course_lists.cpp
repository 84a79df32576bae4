#include "app/ui/screens/lesson/course_lists.hpp"

#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

template <typename Item>
Choices course_choices(std::string id, std::string title, const std::vector<Item>& items,
                       const std::set<std::string>& finished) {
    Choices choices{std::move(id), std::move(title), "", {}, {}};
    for (const Item& item : items) {
        choices.rows.push_back({item.id, tr(item.title)});
        if (finished.contains(item.id)) {
            choices.current.push_back(item.id);
        }
    }
    return choices;
}

}  // namespace

Choices lesson_choices(const GameKind& kind, const Course& course,
                       const std::set<std::string>& finished) {
    Choices choices = course_choices("lesson_list", tr("Lessons"), course.lessons, finished);
    choices.help = tr(
        "{game}: you have finished {done} of {total}.",
        {{"game", kind.title()}, {"done", choices.current.size()}, {"total", choices.rows.size()}});
    return choices;
}

Choices ending_choices(const Course& course, const std::set<std::string>& finished) {
    Choices choices = course_choices("ending_list", tr("Endings"), course.endings, finished);
    choices.help = tr("Reach the goal against the strongest level to earn a tick.");
    return choices;
}

}  // namespace parlor::app::ui
