#include "engine/checkers/book.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "assets/embedded.hpp"
#include "engine/checkers/score.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/draughts/move_text.hpp"
#include "engine/draughts/position_text.hpp"

namespace parlor::checkers {
namespace {

/// Each row after this is a FEN, and then `move=score` for each choice, with tabs between.
constexpr std::string_view book_heading = "parlor-checkers-book 1";

/// A move is as good as the best if it scores nearly the same, or if both leave the game level.
bool is_as_good(int score, int best) {
    constexpr int margin = 3;
    constexpr int level = 7;
    return score >= best - margin || (best <= level && score >= -level);
}

}  // namespace

const Book& Book::built_in() {
    static const Book book = from_text(embedded_file("checkers/book.tsv"));
    return book;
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
    for (const auto& [fen, choices] : entries_) {
        text += fen;
        for (const Choice& choice : choices) {
            text += fmt::format("\t{}={}", checkers::to_text(choice.route), choice.score);
        }
        text += '\n';
    }
    return text;
}

const Book::Choices* Book::find(const Position& position) const {
    if (!position.variant.is_standard_english()) {
        return nullptr;
    }
    const auto entry = entries_.find(to_fen(position));
    return entry == entries_.end() ? nullptr : &entry->second;
}

void Book::set(const Position& position, Choices choices) {
    std::ranges::stable_sort(choices, std::greater{}, &Choice::score);
    entries_[to_fen(position)] = std::move(choices);
}

std::optional<Decision> Book::choose(const Position& position, std::uint64_t seed) const {
    const Choices* const choices = find(position);
    if (choices == nullptr) {
        return std::nullopt;
    }
    const auto equals = std::ranges::count_if(*choices, [&](const Choice& choice) {
        return is_as_good(choice.score, choices->front().score);
    });
    const Choice& chosen = (*choices)[Random{seed}.below(static_cast<std::uint64_t>(equals))];
    const Move move = to_move(chosen.route);
    return Decision{.move = move,
                    .score = chosen.score,
                    .win_chance = win_chance_of(chosen.score),
                    .line = {move}};
}

}  // namespace parlor::checkers
