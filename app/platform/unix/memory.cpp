#include "app/platform/memory.hpp"

#include <unistd.h>

namespace parlor::app {

std::int64_t installed_megabytes() {
    constexpr std::int64_t megabyte = 1U << 20U;
    const std::int64_t pages = sysconf(_SC_PHYS_PAGES);
    const std::int64_t page_size = sysconf(_SC_PAGESIZE);
    return pages > 0 && page_size > 0 ? pages * page_size / megabyte : 0;
}

}  // namespace parlor::app
