#include "engine/search/large_pages.hpp"

namespace parlor {

// Other systems have no such request, or keep it for administrators.
void ask_for_large_pages(void* /*memory*/, std::size_t /*bytes*/) {}

}  // namespace parlor
