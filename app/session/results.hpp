#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/session/record.hpp"

namespace parlor::app {

/// How one game went for a lone person against the main computer player at one level.
struct LevelResult {
    enum class Result : std::uint8_t { Won, Drawn, Lost };

    int level = min_level;
    Result result = Result::Drawn;

    /// Empty for any other game: unfinished, between people, or from a set-up position.
    [[nodiscard]] static std::optional<LevelResult> of(const Record& record);
};

struct Tally {
    int won = 0;
    int drawn = 0;
    int lost = 0;

    bool operator==(const Tally&) const = default;
};

[[nodiscard]] std::map<int, Tally> tally_by_level(const std::vector<LevelResult>& results);

/// After three wins or three losses in a row at one level, a sentence that suggests the next level
/// up or down. Otherwise empty. The latest level_result comes first.
[[nodiscard]] std::string level_advice(const std::vector<LevelResult>& results);

}  // namespace parlor::app
