#include "engine/checkers/book/own_book.hpp"

#include <fstream>

#include "engine/checkers/book/growth.hpp"
#include "engine/core/error.hpp"

namespace parlor::checkers {
namespace {

std::string bytes_of_book(const std::filesystem::path& file) {
    constexpr std::uintmax_t most_bytes = 64'000'000;
    std::error_code error;
    const std::uintmax_t size = file_size(file, error);
    if (error || size > most_bytes) {
        throw InputError{error ? error.message() : tr("it is too large")};
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (!std::ifstream{file, std::ios::binary}.read(bytes.data(), std::ssize(bytes))) {
        throw InputError{tr("it cannot be read")};
    }
    return bytes;
}

/// Empty if there is no such file.
std::optional<Book> read_own_book(const std::filesystem::path& file) {
    if (std::error_code ignored; !exists(file, ignored)) {
        return std::nullopt;
    }
    try {
        return Book::from_bytes(bytes_of_book(file));
    } catch (const InputError& error) {
        throw InputError{tr("cannot use the opening book {file}: {cause}",
                            {{"file", file.string()}, {"cause", error.what()}})};
    }
}

}  // namespace

OwnBook& OwnBook::of_program() {
    static OwnBook own;
    return own;
}

void OwnBook::use_file(std::filesystem::path file, DamageReport on_damage) {
    const std::scoped_lock lock{mutex_};
    file_ = std::move(file);
    on_damage_ = std::move(on_damage);
    book_.reset();
}

std::filesystem::path OwnBook::file() const {
    const std::scoped_lock lock{mutex_};
    return file_;
}

std::size_t OwnBook::built_in_size() const {
    return Book::built_in().size();
}

std::size_t OwnBook::own_size() const {
    const std::optional<Book> own = read_own_book(file());
    return own ? own->size() : 0;
}

void OwnBook::grow(const BookGrowth& growth, const Save& save) {
    const std::optional<Book> own = read_own_book(file());
    grow_book(own ? *own : Book::built_in(), growth, [&](const Book& grown) {
        save(grown.to_bytes());
        const std::scoped_lock lock{mutex_};
        book_.reset();
    });
}

std::shared_ptr<const Book> OwnBook::book() {
    const std::scoped_lock lock{mutex_};
    if (!book_) {
        std::optional<Book> own;
        try {
            own = read_own_book(file_);
        } catch (const InputError& error) {
            if (on_damage_) {
                on_damage_(error.what());
            }
        }
        book_ = std::make_shared<const Book>(own ? *std::move(own) : Book{Book::built_in()});
    }
    return book_;
}

}  // namespace parlor::checkers
