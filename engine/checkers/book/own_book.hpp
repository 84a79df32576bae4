#pragma once

#include <memory>
#include <mutex>

#include "engine/checkers/book.hpp"
#include "engine/core/book_keeper.hpp"

namespace parlor::checkers {

/// The person's own copy of the English book.
class OwnBook final : public BookKeeper {
public:
    /// The one that `book_in_use` asks.
    [[nodiscard]] static OwnBook& of_program();

    void use_file(std::filesystem::path file, DamageReport on_damage) override;
    [[nodiscard]] std::filesystem::path file() const override;
    [[nodiscard]] std::size_t built_in_size() const override;
    [[nodiscard]] std::size_t own_size() const override;
    void grow(const BookGrowth& growth, const Save& save) override;

    /// The copy, or else the built-in book. Never null.
    [[nodiscard]] std::shared_ptr<const Book> book();

private:
    mutable std::mutex mutex_;
    std::filesystem::path file_;
    DamageReport on_damage_;
    /// Null until it is needed.
    std::shared_ptr<const Book> book_;
};

/// The book that the program plays and studies with. Hold it while you use its choices.
[[nodiscard]] inline std::shared_ptr<const Book> book_in_use() {
    return OwnBook::of_program().book();
}

}  // namespace parlor::checkers
