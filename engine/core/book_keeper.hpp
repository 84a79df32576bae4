#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

namespace parlor {

struct BookGrowth {
    /// How large the book should become.
    std::size_t positions = 0;
    /// The search of one position ends with the first depth that brings it near so many nodes.
    std::uint64_t nodes = 0;
    /// The book does not depend on the number of threads.
    int jobs = 1;
    std::stop_token stop{};
    /// Is given the book's size, on the thread that asked for the growth. May be empty.
    std::function<void(std::size_t)> on_progress{};
};

/// Finds and grows a person's own copy of a game's opening book. Any thread may call it.
class BookKeeper {
public:
    /// Given a sentence, on whichever thread first needs the book.
    using DamageReport = std::function<void(const std::string&)>;
    using Save = std::function<void(std::string_view bytes)>;

    virtual ~BookKeeper() = default;

    /// Where the copy is kept; empty for nowhere. It is not read until it is needed. If it is
    /// absent or damaged, the built-in book is used.
    virtual void use_file(std::filesystem::path file, DamageReport on_damage) = 0;
    [[nodiscard]] virtual std::filesystem::path file() const = 0;

    [[nodiscard]] virtual std::size_t built_in_size() const = 0;
    /// Reads the copy afresh. Zero if there is none. Throws InputError if it is damaged.
    [[nodiscard]] virtual std::size_t own_size() const = 0;

    /// Grows the copy, or the built-in book if there is no copy yet. `save` must replace the file,
    /// and is called now and then, and at the end even after a stop. Throws InputError if the copy
    /// is damaged.
    virtual void grow(const BookGrowth& growth, const Save& save) = 0;
};

}  // namespace parlor
