#pragma once

#include <string>
#include <string_view>

// PDN has no way to put a brace in a comment or a line break in a tag. Such a character is written
// as a numeric reference, "&#125;", which any other reader passes over as text.
namespace parlor::checkers::pdn {

[[nodiscard]] std::string escape_comment(std::string_view text);
[[nodiscard]] std::string unescape_comment(std::string_view written);

[[nodiscard]] std::string escape_value(std::string_view text);
[[nodiscard]] std::string unescape_value(std::string_view written);

}  // namespace parlor::checkers::pdn
