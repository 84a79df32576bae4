#pragma once

#include "engine/core/opening_book.hpp"

namespace parlor::checkers {

/// The book of English checkers, with the traditional names of the openings.
[[nodiscard]] const OpeningBook& english_openings();

}  // namespace parlor::checkers
