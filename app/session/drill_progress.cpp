#include "app/session/drill_progress.hpp"

#include <algorithm>

namespace parlor::app {

void DrillProgress::record(const std::string& position, bool was_right) {
    // Each right answer in a row doubles the wait.
    constexpr std::int64_t shortest_wait = 16;
    ++answers;
    Position& known = positions[position];
    known.due = was_right ? answers + (shortest_wait << known.streak) : 0;
    known.streak = was_right ? std::min(known.streak + 1, longest_streak) : 0;
}

std::int64_t DrillProgress::due(const std::string& position) const {
    const auto known = positions.find(position);
    return known != positions.end() ? known->second.due : answers;
}

}  // namespace parlor::app
