#pragma once

#include <array>
#include <cassert>
#include <cstddef>

namespace parlor {

/// A list that lives on the stack, so that a search node allocates nothing.
template <typename T, std::size_t Capacity>
class FixedList {
public:
    // Not "= default": that would let `FixedList{}` zero the whole array.
    FixedList() {}  // NOLINT(modernize-use-equals-default)

    void push_back(const T& item) {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }
    void clear() { size_ = 0; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] T& operator[](std::size_t index) { return items_[index]; }
    [[nodiscard]] const T& operator[](std::size_t index) const { return items_[index]; }
    [[nodiscard]] T* begin() { return items_.data(); }
    [[nodiscard]] T* end() { return items_.data() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + size_; }

private:
    std::array<T, Capacity> items_;
    std::size_t size_ = 0;
};

}  // namespace parlor
