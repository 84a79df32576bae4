#include "app/platform/memory.hpp"

#include <windows.h>

namespace parlor::app {

std::int64_t installed_megabytes() {
    MEMORYSTATUSEX memory{};
    memory.dwLength = sizeof memory;
    GlobalMemoryStatusEx(&memory);
    return static_cast<std::int64_t>(memory.ullTotalPhys >> 20U);
}

}  // namespace parlor::app
