#include "engine/checkers/book.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "assets/embedded.hpp"
#include "engine/checkers/book/ballot_positions.hpp"
#include "engine/checkers/book/packed_book.hpp"
#include "engine/checkers/book/soundness.hpp"
#include "engine/checkers/score.hpp"
#include "engine/core/compression.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/draughts/move_text.hpp"
#include "engine/draughts/position_text.hpp"

namespace parlor::checkers {
namespace {

/// Each row after this is a FEN, and then `move=score` for each choice, with tabs between.
constexpr std::string_view book_heading = "parlor-checkers-book 1";

}  // namespace

const Book& Book::built_in() {
    static const Book book = from_bytes(embedded_file("checkers/book.bin"));
    return book;
}

Book Book::from_bytes(std::string_view bytes) {
    if (!looks_compressed(bytes)) {
        return from_text(bytes);
    }
    Book book;
    book.packed_ = std::make_shared<PackedBook>(bytes);
    book.size_ = book.packed_->size();
    return book;
}

std::string Book::to_bytes() const {
    return PackedBook::pack(*this);
}

Book Book::from_text(std::string_view text) {
    const std::vector<std::string_view> rows = split(text, '\n');
    if (rows.empty() || trimmed(rows.front()) != book_heading) {
        throw InputError{
            tr("line 1: a book begins with \"{heading}\"", {{"heading", book_heading}})};
    }
    Book book;
    for (std::size_t index = 1; index < rows.size(); ++index) {
        try {
            book.read_row(rows[index]);
        } catch (const InputError& error) {
            throw InputError{
                tr("line {line}: {cause}", {{"line", index + 1}, {"cause", error.what()}})};
        }
    }
    return book;
}

void Book::read_row(std::string_view row) {
    const std::vector<std::string_view> fields = words(row);
    if (fields.empty()) {
        return;
    }
    const Position position = read_position(fields.front());
    Choices choices;
    for (std::size_t index = 1; index < fields.size(); ++index) {
        const std::vector<std::string_view> parts = split(fields[index], '=');
        if (parts.size() != 2) {
            throw InputError{tr("{text} is not move=score", {{"text", in_quotes(fields[index])}})};
        }
        const auto score = read_integer(parts[1], tr("a score"), -win_score, win_score);
        choices.push_back({read_route(position, parts[0]), static_cast<int>(score)});
    }
    if (choices.empty()) {
        throw InputError{tr("the position has no moves after it")};
    }
    set(position, std::move(choices));
}

std::string Book::to_text() const {
    std::string text = fmt::format("{}\n", book_heading);
    for (const Position& position : positions()) {
        text += to_fen(position);
        for (const Choice& choice : *find(position)) {
            text += fmt::format("\t{}={}", checkers::to_text(choice.route), choice.score);
        }
        text += '\n';
    }
    return text;
}

std::vector<Position> Book::positions() const {
    std::map<std::string, Position> by_fen;
    for (const auto& [fen, choices] : entries_) {
        by_fen.emplace(fen, read_position(fen));
    }
    if (packed_) {
        for (const Position& position : packed_->positions()) {
            by_fen.emplace(to_fen(position), position);
        }
    }
    std::vector<Position> all;
    all.reserve(by_fen.size());
    for (const auto& [fen, position] : by_fen) {
        all.push_back(position);
    }
    return all;
}

const Book::Choices* Book::find(const Position& position) const {
    if (!position.variant.is_standard_english()) {
        return nullptr;
    }
    if (!entries_.empty()) {
        if (const auto entry = entries_.find(to_fen(position)); entry != entries_.end()) {
            return &entry->second;
        }
    }
    return packed_ ? packed_->find(position) : nullptr;
}

void Book::set(const Position& position, Choices choices) {
    std::ranges::stable_sort(choices, std::greater{}, &Choice::score);
    const bool is_added = entries_.insert_or_assign(to_fen(position), std::move(choices)).second;
    if (is_added && (!packed_ || packed_->find(position) == nullptr)) {
        ++size_;
    }
}

bool Book::is_sound(const Position& position, const Route& route) const {
    const Choices* const choices = find(position);
    if (choices == nullptr) {
        return false;
    }
    const auto choice = std::ranges::find(*choices, route, &Choice::route);
    return choice != choices->end() && (is_sound_score(choice->score, choices->front().score) ||
                                        is_ballot_position(position.after(route)));
}

bool Book::stays_in_sound_line(const Position& position, const Route& route) const {
    return is_sound(position, route) && find(position.after(route)) != nullptr;
}

bool Book::is_well_studied(const Position& position) const {
    // So many of the book's searches add up to about one search of the top level.
    constexpr std::size_t enough_positions = 20;
    std::vector<Position> reached{position};
    for (std::size_t next = 0; next < reached.size() && reached.size() < enough_positions; ++next) {
        const Position from = reached[next];
        const Choices* const choices = find(from);
        if (choices == nullptr) {
            return false;
        }
        for (const Choice& choice : *choices) {
            const Position after = from.after(choice.route);
            if (is_sound_score(choice.score, choices->front().score) && find(after) != nullptr &&
                std::ranges::count(reached, after) == 0) {
                reached.push_back(after);
            }
        }
    }
    return reached.size() >= enough_positions;
}

std::optional<Decision> Book::choose(const Position& position, std::uint64_t seed) const {
    const Choices* const choices = find(position);
    if (choices == nullptr) {
        return std::nullopt;
    }
    const auto equals = std::ranges::count_if(*choices, [&](const Choice& choice) {
        return is_playable_score(choice.score, choices->front().score);
    });
    const Choice& chosen = (*choices)[Random{seed}.below(static_cast<std::uint64_t>(equals))];
    const Move move = to_move(chosen.route);
    return Decision{.move = move,
                    .score = chosen.score,
                    .win_chance = win_chance_of(chosen.score),
                    .line = {move}};
}

}  // namespace parlor::checkers
