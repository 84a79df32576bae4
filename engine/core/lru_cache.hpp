#pragma once

#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <unordered_map>

namespace parlor {

/// Keeps the values that were used last, up to a number of bytes. A value says its own size with
/// `bytes()`, and one that is dropped lives on while somebody holds it. It is for one thread.
template <typename Value>
class LruCache {
public:
    using Pointer = std::shared_ptr<const Value>;

    explicit LruCache(std::size_t most_bytes) : most_bytes_{most_bytes} {}

    /// The value of `key`, from `make()` if it is not kept. `make` may use the cache too.
    template <typename Make>
    Pointer get(std::uint64_t key, const Make& make) {
        const auto found = places_.find(key);
        if (found == places_.end()) {
            return insert(key, make());
        }
        entries_.splice(entries_.begin(), entries_, found->second);
        return found->second->value;
    }

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    Pointer insert(std::uint64_t key, Value value) {
        bytes_ += value.bytes();
        entries_.push_front({key, std::make_shared<const Value>(std::move(value))});
        places_.emplace(key, entries_.begin());
        for (; bytes_ > most_bytes_ && entries_.size() > 1; entries_.pop_back()) {
            bytes_ -= entries_.back().value->bytes();
            places_.erase(entries_.back().key);
        }
        return entries_.front().value;
    }

    struct Entry {
        std::uint64_t key;
        Pointer value;
    };

    std::size_t most_bytes_;
    std::size_t bytes_ = 0;
    /// The one that was used last comes first.
    std::list<Entry> entries_;
    std::unordered_map<std::uint64_t, typename std::list<Entry>::iterator> places_;
};

}  // namespace parlor
