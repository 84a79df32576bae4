#include <malloc.h>

#include "tests/app/heap/heap.hpp"

std::size_t parlor::testing::heap_bytes() {
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
