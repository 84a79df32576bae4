#pragma once

#include <cstdint>
#include <iosfwd>

#include "app/session/catalog_entry.hpp"

namespace parlor::app {

/// Answers the commands in `input` until "quit" or the end, and finishes those it has read. It
/// reads on while a command runs, so that "stop" takes effect at once.
void serve_protocol(Catalog games, std::uint64_t seed, std::istream& input, std::ostream& output);

}  // namespace parlor::app
