#pragma once

#include <string>
#include <string_view>

namespace parlor::app {

/// `text` as one line that is safe to send to a terminal. A control character below the
/// space, or a byte that is not UTF-8, becomes `\x1b`. Any other control becomes `\u009b`, which
/// means the same in a JSON string, so a line of JSON keeps its value.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace parlor::app
