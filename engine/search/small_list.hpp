#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace parlor {

/// A list that lives on the stack while it has at most `Usual` items, so that a search node
/// allocates nothing, and that moves to the heap for the rare position with more.
template <typename T, std::size_t Usual>
class SmallList {
public:
    // Not "= default": that would let `SmallList{}` zero the whole array.
    SmallList() {}  // NOLINT(modernize-use-equals-default)
    SmallList(const SmallList& other) { append(other); }
    SmallList& operator=(const SmallList& other) {
        if (this != &other) {
            clear();
            append(other);
        }
        return *this;
    }
    ~SmallList() = default;

    /// Makes room for `count` calls of `push_reserved`.
    void reserve_more(std::size_t count) {
        if (size_ + count > capacity_) [[unlikely]] {
            grow(2 * (size_ + count));
        }
    }
    void push_reserved(const T& item) { items_[size_++] = item; }
    /// Takes in the items that were written into the reserved room, up to `last`.
    void extend_to(const T* last) { size_ = static_cast<std::size_t>(last - items_); }
    void push_back(T item) {
        reserve_more(1);
        push_reserved(item);
    }
    void clear() { size_ = 0; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] T& operator[](std::size_t index) { return items_[index]; }
    [[nodiscard]] const T& operator[](std::size_t index) const { return items_[index]; }
    [[nodiscard]] T* begin() { return items_; }
    [[nodiscard]] T* end() { return items_ + size_; }
    [[nodiscard]] const T* begin() const { return items_; }
    [[nodiscard]] const T* end() const { return items_ + size_; }

private:
    void append(const SmallList& other) {
        reserve_more(other.size_);
        std::copy(other.begin(), other.end(), end());
        size_ += other.size_;
    }

    [[gnu::noinline]] void grow(std::size_t capacity) {
        std::vector<T> larger(capacity);
        std::copy(begin(), end(), larger.begin());
        on_heap_ = std::move(larger);
        items_ = on_heap_.data();
        capacity_ = capacity;
    }

    T* items_ = on_stack_;
    std::size_t size_ = 0;
    std::size_t capacity_ = Usual;
    std::vector<T> on_heap_;
    T on_stack_[Usual];  // NOLINT(modernize-avoid-c-arrays): it is used before it is initialised.
};

}  // namespace parlor
