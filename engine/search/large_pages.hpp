#pragma once

#include <cstddef>
#include <new>

namespace parlor {

void ask_for_large_pages(void* memory, std::size_t bytes);

/// An allocator for a big table that is read at random. On large pages the processor spends far
/// less time translating addresses; where the system has none, this is an ordinary allocator.
template <typename T>
struct LargePages {
    using value_type = T;  // NOLINT(readability-identifier-naming)

    [[nodiscard]] T* allocate(std::size_t count) {
        void* const memory = ::operator new(count * sizeof(T), alignment_for(count));
        if (count * sizeof(T) >= page_size) {
            ask_for_large_pages(memory, count * sizeof(T));
        }
        return static_cast<T*>(memory);
    }

    void deallocate(T* memory, std::size_t count) {
        ::operator delete(memory, alignment_for(count));
    }

    bool operator==(const LargePages&) const = default;

private:
    static constexpr std::size_t page_size = std::size_t{2} << 20U;

    static std::align_val_t alignment_for(std::size_t count) {
        return std::align_val_t{count * sizeof(T) >= page_size ? page_size : alignof(T)};
    }
};

}  // namespace parlor
