#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/match.hpp"

namespace parlor {

/// What a written game says besides its moves.
struct Heading {
    /// In seat order.
    std::vector<std::string> players;
    /// YYYY-MM-DD, or empty if unknown.
    std::string date;
};

/// A game's own file format, which other programs read too.
class Notation {
public:
    virtual ~Notation() = default;

    /// In lower case, with its dot.
    [[nodiscard]] virtual std::string_view extension() const = 0;
    /// The match up to its current move.
    [[nodiscard]] virtual std::string write(const Match& match, const Heading& heading) const = 0;
};

}  // namespace parlor
