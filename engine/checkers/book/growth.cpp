#include "engine/checkers/book/growth.hpp"

#include <algorithm>
#include <chrono>

#include "engine/checkers/book/drop_out.hpp"
#include "engine/checkers/book/move_scores.hpp"
#include "engine/core/parallel.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers {
namespace {

/// Finding the exits takes a look at the whole book, so a large book adds several at a time.
std::size_t size_after_round(std::size_t size) {
    constexpr std::size_t large_book = 500;
    constexpr std::size_t round = 20;
    return size < large_book ? size + 1 : (size / round + 1) * round;
}

std::optional<Book::Choices> choices_at_exit(const BookExit& exit, std::uint64_t nodes,
                                             const std::stop_token& stop) {
    // The search that found a forced move has scored it already.
    if (const RouteList routes = legal_routes(exit.position); routes.size() == 1 && exit.score) {
        return Book::Choices{{routes[0], *exit.score}};
    }
    return score_every_move(exit.position, nodes, stop);
}

/// Adds all of a round's positions or none. False if it adds none.
bool add_round(BookGraph& graph, const BookGrowth& growth) {
    const std::size_t size = graph.book_size();
    const std::vector<BookExit> exits =
        likeliest_exits(graph, std::min(size_after_round(size), growth.positions) - size);
    std::vector<Book::Choices> found(exits.size());
    const int threads = std::min(growth.jobs, static_cast<int>(exits.size()));
    try {
        ParallelFor{threads, growth.stop}.run(exits.size(), [&](std::size_t index) {
            std::optional<Book::Choices> choices =
                choices_at_exit(exits[index], growth.nodes, growth.stop);
            if (!choices) {
                throw Stopped{};
            }
            found[index] = *std::move(choices);
        });
    } catch (const Stopped&) {
        return false;
    }
    for (std::size_t index = 0; index < exits.size(); ++index) {
        graph.add(exits[index].position, found[index]);
    }
    graph.back_up();
    return !exits.empty();
}

}  // namespace

void grow_book(const Book& start, const BookGrowth& growth,
               const std::function<void(const Book&)>& save) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::seconds between_saves{30};

    BookGraph graph{start};
    std::size_t saved_size = graph.book_size();
    Clock::time_point saved_at = Clock::now();
    while (graph.book_size() < growth.positions && add_round(graph, growth)) {
        if (Clock::now() - saved_at >= between_saves) {
            save(graph.to_book());
            saved_size = graph.book_size();
            saved_at = Clock::now();
        }
        if (growth.on_progress) {
            growth.on_progress(graph.book_size());
        }
    }
    if (graph.book_size() != saved_size) {
        save(graph.to_book());
    }
}

}  // namespace parlor::checkers
