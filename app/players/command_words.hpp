#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::app {

/// Splits at spaces, except inside single or double quotes. No other character is special.
[[nodiscard]] std::vector<std::string> command_words(std::string_view command);

}  // namespace parlor::app
