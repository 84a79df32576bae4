#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

namespace parlor::app {

/// Answers the Hub commands in `input` until "quit" or the end, either of which stops any search.
void serve_hub(const std::string& version, std::uint64_t seed, std::istream& input,
               std::ostream& output);

}  // namespace parlor::app
