#pragma once

#include <string>
#include <string_view>

#include "engine/checkers/pdn/dialect.hpp"
#include "engine/core/transcript.hpp"

// Changes text between a dialect and the usual notation of its rule set.
namespace parlor::checkers::pdn {

/// A FEN of the dialect in the usual notation. Whatever is not understood is left as it is.
[[nodiscard]] std::string usual_fen(std::string_view fen, Dialect dialect);

/// A move or a FEN in the usual numbers, with each number replaced by a name such as "c3".
[[nodiscard]] std::string in_letters(std::string_view text, const Rules& rules);

/// The FEN with White called Black, and Black called White.
[[nodiscard]] std::string with_sides_swapped(std::string_view fen);

/// "WhiteElo" becomes "BlackElo", and the reverse.
void swap_sides(Tag& tag);

}  // namespace parlor::checkers::pdn
