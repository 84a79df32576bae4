#pragma once

#include <string>

#include "engine/core/transcript.hpp"

namespace parlor::checkers::pdn {

/// See `Notation::write`.
[[nodiscard]] std::string write_game(const Transcript& transcript);

/// See `Notation::write_plain`.
[[nodiscard]] std::string write_plain_game(const Transcript& transcript);

}  // namespace parlor::checkers::pdn
