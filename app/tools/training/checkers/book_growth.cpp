#include "app/tools/training/checkers/book_growth.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "app/platform/files.hpp"
#include "app/tools/training/checkers/engine_names.hpp"
#include "engine/checkers/book.hpp"
#include "engine/checkers/study/openings.hpp"
#include "engine/checkers/study/study_search.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/draughts/move_text.hpp"

namespace parlor::app::training::checkers {
namespace {

constexpr std::size_t most_choices = 3;
/// Once a move is this much worse than the best, no more are searched.
constexpr int choice_margin = 4;
/// Going a choice deeper counts as much as a move that is worse by this.
constexpr int depth_cost = 3;
/// Long before this a line has kings, and could go round in a circle.
constexpr int deepest_line = 40;

Book::Choices best_choices(const Position& position, std::uint64_t nodes) {
    RouteList routes = legal_routes(position);
    // The position after a forced move is the next to be added, and that will settle its score.
    StudySearch search{routes.size() == 1 ? nodes / 16 + 1 : nodes};
    Book::Choices choices;
    int depth = max_ply;
    while (!routes.empty() && choices.size() < most_choices &&
           (choices.empty() || choices.back().score >= choices.front().score - choice_margin)) {
        const Decision best = search.best_of({position}, routes, depth);
        choices.push_back({to_route(best.move), best.score});
        routes = without(routes, choices.back().route);
        depth = std::min(depth, std::max(best.depth, 1));
    }
    return choices;
}

/// Gives the book the moves of every opening, as yet unscored. Returns where the openings end.
std::vector<Position> enter_openings(Book& book) {
    std::vector<Position> ends;
    for (const Opening& opening : ballots()) {
        Position position = Position::initial();
        for (const std::string_view move : words(opening.moves)) {
            const Route route = read_route(position, move);
            const Book::Choices* const known = book.find(position);
            Book::Choices choices = known != nullptr ? *known : Book::Choices{};
            if (std::ranges::count(choices, route, &Book::Choice::route) == 0) {
                choices.push_back({route, 0});
                book.set(position, choices);
            }
            position = position.after(route);
        }
        ends.push_back(position);
    }
    return ends;
}

/// Scores each move by what the book says of the position after it. Returns the best score.
std::optional<int> back_up(Book& book, const Position& position, int plies_left = deepest_line) {
    const Book::Choices* const known = book.find(position);
    if (known == nullptr || plies_left == 0) {
        return std::nullopt;
    }
    Book::Choices choices = *known;
    for (Book::Choice& choice : choices) {
        if (const auto reply = back_up(book, position.after(choice.route), plies_left - 1)) {
            choice.score = -*reply;
        }
    }
    book.set(position, choices);
    return book.find(position)->front().score;
}

/// A position just outside the book, and how far a game must stray from best play to reach it.
struct Frontier {
    std::optional<Position> position;
    int cost = std::numeric_limits<int>::max();
};

void find_cheapest(const Book& book, const Position& position, int cost, Frontier& cheapest) {
    if (cost >= std::min(cheapest.cost, deepest_line * depth_cost) ||
        legal_routes(position).empty()) {
        return;
    }
    const Book::Choices* const choices = book.find(position);
    if (choices == nullptr) {
        cheapest = {position, cost};
        return;
    }
    const int step = must_capture(position) && choices->size() == 1 ? 0 : depth_cost;
    for (const Book::Choice& choice : *choices) {
        find_cheapest(book, position.after(choice.route),
                      cost + step + choices->front().score - choice.score, cheapest);
    }
}

Book open_book(const std::filesystem::path& file) {
    constexpr int max_megabytes = 64;
    if (!exists(file)) {
        return {};
    }
    const std::string text = read_text_file(file, max_megabytes);
    try {
        return Book::from_text(text);
    } catch (const InputError& error) {
        throw InputError{"{}: {}", file.string(), error.what()};
    }
}

}  // namespace

void grow_book(const BookPlan& plan, std::ostream& log) {
    Book book = open_book(plan.file);
    const std::vector<Position> starts = enter_openings(book);
    if (book.size() > plan.positions) {
        throw InputError{"the book has {} positions with its openings, which is more than {}",
                         book.size(), plan.positions};
    }
    while (book.size() < plan.positions) {
        Frontier next;
        for (const Position& start : starts) {
            find_cheapest(book, start, 0, next);
        }
        if (!next.position) {
            break;
        }
        book.set(*next.position, best_choices(*next.position, plan.nodes));
        back_up(book, Position::initial());
        write_atomically(plan.file, book.to_text());
        if (book.size() % 50 == 0) {
            log << fmt::format("{} positions", book.size()) << std::endl;
        }
    }
}

}  // namespace parlor::app::training::checkers
