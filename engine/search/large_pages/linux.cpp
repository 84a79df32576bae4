#include <sys/mman.h>

#include "engine/search/large_pages.hpp"

namespace parlor {

void ask_for_large_pages(void* memory, std::size_t bytes) {
    madvise(memory, bytes, MADV_HUGEPAGE);
}

}  // namespace parlor
