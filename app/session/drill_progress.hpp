#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace parlor::app {

/// How well the person knows their move in each position that a drill has asked about. Time is
/// counted in answers, so a break of a month changes nothing.
struct DrillProgress {
    struct Position {
        /// The right answers since the last wrong one.
        int streak = 0;
        /// It should be asked again when `answers` gets here. A missed one has 0.
        std::int64_t due = 0;

        bool operator==(const Position&) const = default;
    };

    /// More right answers than this do not put a position off any longer.
    static constexpr int longest_streak = 12;

    std::int64_t answers = 0;
    /// By the text of the position.
    std::map<std::string, Position> positions{};

    void record(const std::string& position, bool was_right);
    /// The lower it is, the sooner the position should be asked. A new one is due now.
    [[nodiscard]] std::int64_t due(const std::string& position) const;

    bool operator==(const DrillProgress&) const = default;
};

}  // namespace parlor::app
