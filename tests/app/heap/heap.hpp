#pragma once

#include <cstddef>

namespace parlor::testing {

/// How many bytes of the heap are in use. It is 0 under a sanitizer, and on any system but Linux.
[[nodiscard]] std::size_t heap_bytes();

}  // namespace parlor::testing
