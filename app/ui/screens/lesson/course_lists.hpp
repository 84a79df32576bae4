#pragma once

#include <set>
#include <string>

#include "app/lessons/course.hpp"
#include "app/session/game_kind.hpp"
#include "app/ui/dialogs/choice_dialog.hpp"

// The lists to choose a lesson or an ending from. A row's value is its id, and those that are
// `finished` are ticked.
namespace parlor::app::ui {

[[nodiscard]] Choices lesson_choices(const GameKind& kind, const Course& course,
                                     const std::set<std::string>& finished);
[[nodiscard]] Choices ending_choices(const Course& course, const std::set<std::string>& finished);

}  // namespace parlor::app::ui
