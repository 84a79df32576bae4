#pragma once

#include <string>

#include "app/storage/library.hpp"

// A person's own rules are those of the last game that they played of the game that has a notation.
// They are preferred for a file that names no rules and fits several.
namespace parlor::app {

/// The value of the game's option "rules". It is empty if they are the default ones, or if the game
/// has no notation.
[[nodiscard]] std::string rules_played_in(const Record& record);

/// The same for the latest game in the library that has a notation. It changes no file, and is
/// empty if there is no such game or it cannot be read.
[[nodiscard]] std::string rules_played_last(const Library& library, Catalog games);

}  // namespace parlor::app
