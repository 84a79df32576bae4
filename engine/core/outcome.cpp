#include "engine/core/outcome.hpp"

#include "engine/core/translation.hpp"

namespace parlor {

Outcome make_outcome(std::optional<Seat> winner, std::string_view code,
                     std::function<std::string()> sentence) {
    std::string reason = in_english(sentence);
    return {winner, std::move(reason), std::string{code}, std::move(sentence)};
}

std::string reason_text(const Outcome& outcome) {
    // The fields are public, and a `reason` that a caller has replaced is the one to show.
    const bool is_current = outcome.sentence && in_english(outcome.sentence) == outcome.reason;
    return is_current ? outcome.sentence() : outcome.reason;
}

}  // namespace parlor
