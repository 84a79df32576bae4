#pragma once

#include <string>
#include <string_view>

#include "app/lessons/course.hpp"
#include "app/session/game_kind.hpp"

// The files in assets/lessons. docs/lessons.md describes them.
namespace parlor::app {

/// Throws an InputError that names `file` and the line at fault.
[[nodiscard]] Course read_course(std::string_view text, const std::string& file,
                                 const GameKind& kind);

/// The one that comes with the program. It is empty for a kind of game that has no file.
[[nodiscard]] Course built_in_course(const GameKind& kind);

}  // namespace parlor::app
