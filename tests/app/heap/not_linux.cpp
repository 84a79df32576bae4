#include "tests/app/heap/heap.hpp"

std::size_t parlor::testing::heap_bytes() {
    return 0;
}
