#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "engine/core/released_fields.hpp"
#include "engine/core/seat.hpp"

namespace parlor {

/// How a game ended. `make_outcome` fills in every field.
struct Outcome {
    /// Empty for a draw.
    std::optional<Seat> winner;
    /// A whole sentence in English, as files have it: "White has no pieces left." Show
    /// `reason_text` to a person.
    std::string reason;
    /// A stable id for the reason, such as "resignation". Empty if only the sentence is known.
    std::string code{};
    /// Gives the sentence in the current language. It may be empty.
    std::function<std::string()> sentence{};

    /// Version 0.1 had only the first two fields, so only they are compared, and a structured
    /// binding takes only them.
    bool operator==(const Outcome& other) const {
        return winner == other.winner && reason == other.reason;
    }
};

/// `sentence` calls `tr`, and owns all that it captures. A game names its own codes.
[[nodiscard]] Outcome make_outcome(std::optional<Seat> winner, std::string_view code,
                                   std::function<std::string()> sentence);

/// Why the game ended, in the person's language if the outcome has its `sentence`.
[[nodiscard]] std::string reason_text(const Outcome& outcome);

}  // namespace parlor

template <>
struct parlor::ReleasedFields<parlor::Outcome> {
    static constexpr auto of(auto& outcome) { return std::tie(outcome.winner, outcome.reason); }
};
