#pragma once

#include <iosfwd>
#include <optional>
#include <string>

namespace parlor::app {

/// A line of a protocol's input, without its line feed or a byte order mark.
struct InputLine {
    /// No more than 1 MB is kept, however long the line goes on.
    std::string text;
    bool is_too_long = false;

    /// Waits for a line. Empty at the end of the input.
    [[nodiscard]] static std::optional<InputLine> read(std::istream& input);
};

}  // namespace parlor::app
