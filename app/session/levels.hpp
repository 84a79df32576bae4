#pragma once

#include <string>

// What the window calls the computer's ten levels, in every game. Both texts are translated.
namespace parlor::app {

[[nodiscard]] std::string level_name(int level);
[[nodiscard]] std::string level_description(int level);

}  // namespace parlor::app
