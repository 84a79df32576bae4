#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::render {

/// A stretch of a line that has one script and one direction.
struct ScriptRun {
    std::u32string characters;
    /// As ISO 15924 has it: "Arab".
    const char* script;
    bool is_right_to_left;
};

/// The runs of a line of UTF-8 from left to right. The line as a whole reads from the left.
[[nodiscard]] std::vector<ScriptRun> script_runs(std::string_view line);

[[nodiscard]] std::string to_utf8(std::u32string_view characters);

}  // namespace parlor::render
