#include "engine/checkers/book/packed_book.hpp"

#include <algorithm>
#include <map>

#include "engine/checkers/score.hpp"
#include "engine/core/big_endian.hpp"
#include "engine/core/compression.hpp"
#include "engine/core/error.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/position_text.hpp"

namespace parlor::checkers {
namespace {

constexpr std::string_view packed_book_heading = "parlor-checkers-book 2\n";
constexpr std::size_t most_book_bytes = std::size_t{1} << 28U;

constexpr std::size_t book_count_bytes = 4;
constexpr std::size_t book_records_start = packed_book_heading.size() + book_count_bytes;
constexpr std::size_t book_set_bytes = 4;
/// The mover, and then Black's pieces, White's pieces and the kings.
constexpr std::size_t book_key_bytes = 1 + 3 * book_set_bytes;
/// A key, and the number of its choices.
constexpr std::size_t book_record_bytes = book_key_bytes + 1;
constexpr std::size_t book_score_bytes = 2;
/// A move's place in `routes_by_squares`, and its score.
constexpr std::size_t book_choice_bytes = 1 + book_score_bytes;

std::string book_key_of(const Position& position) {
    std::string key(1, position.mover == Side::Black ? 'B' : 'W');
    for (const SquareSet set : {position.black, position.white, position.kings}) {
        std::size_t bits = 0;
        for (const Square square : set) {
            bits |= std::size_t{1} << static_cast<unsigned>(number_of(square) - 1);
        }
        append_big_endian(key, bits, book_set_bytes);
    }
    return key;
}

Position position_of_book_key(std::string_view key) {
    const auto set_at = [&](std::size_t index) {
        const std::size_t bits = read_big_endian(key, 1 + index * book_set_bytes, book_set_bytes);
        SquareSet set{};
        for (int number = 1; number <= square_count; ++number) {
            if ((bits >> static_cast<unsigned>(number - 1) & 1U) != 0) {
                set |= SquareSet::numbered(number);
            }
        }
        return set;
    };
    return {set_at(0), set_at(1), set_at(2), key[0] == 'B' ? Side::Black : Side::White};
}

/// An order of the legal moves that does not depend on how they are generated.
RouteList routes_by_squares(const Position& position) {
    RouteList routes = legal_routes(position);
    std::ranges::sort(routes, {}, &Route::squares);
    return routes;
}

InputError damaged_book() {
    return InputError{tr("the book is damaged")};
}

}  // namespace

PackedBook::PackedBook(std::string_view file) {
    std::optional<std::string> contents = decompressed(file, most_book_bytes);
    if (!contents) {
        throw damaged_book();
    }
    contents_ = *std::move(contents);
    if (!contents_.starts_with(packed_book_heading) || contents_.size() < book_records_start) {
        throw InputError{tr("it is not a book, or is from a later version of Parlor")};
    }
    const std::size_t count =
        read_big_endian(contents_, packed_book_heading.size(), book_count_bytes);
    if (count > (contents_.size() - book_records_start) / book_record_bytes) {
        throw damaged_book();
    }
    first_choices_.reserve(count + 1);
    first_choices_.push_back(book_records_start + count * book_record_bytes);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t choices = static_cast<unsigned char>(
            contents_[book_records_start + index * book_record_bytes + book_key_bytes]);
        if (choices == 0 || (index > 0 && key_at(index - 1) >= key_at(index))) {
            throw damaged_book();
        }
        first_choices_.push_back(first_choices_.back() + choices * book_choice_bytes);
    }
    if (first_choices_.back() != contents_.size()) {
        throw damaged_book();
    }
}

std::string PackedBook::pack(const Book& book) {
    std::map<std::string, Position> by_key;
    for (const Position& position : book.positions()) {
        by_key.emplace(book_key_of(position), position);
    }
    std::string records{packed_book_heading};
    append_big_endian(records, by_key.size(), book_count_bytes);
    std::string moves;
    for (const auto& [key, position] : by_key) {
        const Book::Choices& choices = *book.find(position);
        records += key;
        append_big_endian(records, choices.size(), 1);
        const RouteList routes = routes_by_squares(position);
        for (const Book::Choice& choice : choices) {
            const auto place = std::ranges::find(routes, choice.route) - routes.begin();
            append_big_endian(moves, static_cast<std::size_t>(place), 1);
            append_big_endian(moves, static_cast<std::uint16_t>(choice.score), book_score_bytes);
        }
    }
    constexpr int compression_level = 15;
    return compressed(records + moves, compression_level);
}

const Book::Choices* PackedBook::find(const Position& position) const {
    const std::string key = book_key_of(position);
    std::size_t index = 0;
    for (std::size_t end = size(); index < end;) {
        const std::size_t middle = index + (end - index) / 2;
        if (key_at(middle) < key) {
            index = middle + 1;
        } else {
            end = middle;
        }
    }
    if (index == size() || key_at(index) != key) {
        return nullptr;
    }
    const std::scoped_lock lock{mutex_};
    Book::Choices& choices = unpacked_[index];
    if (choices.empty()) {
        choices = choices_at(index, position);
    }
    return choices.empty() ? nullptr : &choices;
}

std::vector<Position> PackedBook::positions() const {
    std::vector<Position> all;
    all.reserve(size());
    for (std::size_t index = 0; index < size(); ++index) {
        // Reading the text refuses a position that no game could have.
        all.push_back(read_position(to_fen(position_of_book_key(key_at(index)))));
        if (book_key_of(all.back()) != key_at(index) || find(all.back()) == nullptr) {
            throw damaged_book();
        }
    }
    return all;
}

std::string_view PackedBook::key_at(std::size_t index) const {
    return std::string_view{contents_}.substr(book_records_start + index * book_record_bytes,
                                              book_key_bytes);
}

Book::Choices PackedBook::choices_at(std::size_t index, const Position& position) const {
    const RouteList routes = routes_by_squares(position);
    Book::Choices choices;
    for (std::size_t at = first_choices_[index]; at < first_choices_[index + 1];
         at += book_choice_bytes) {
        const std::size_t place = read_big_endian(contents_, at, 1);
        const int score =
            static_cast<std::int16_t>(read_big_endian(contents_, at + 1, book_score_bytes));
        if (place >= routes.size() || std::abs(score) > win_score ||
            (!choices.empty() && score > choices.back().score)) {
            return {};
        }
        choices.push_back({routes[place], score});
    }
    return choices;
}

}  // namespace parlor::checkers
