#include "app/tools/bench/engine_bench.hpp"

#include <chrono>

#include "app/session/record.hpp"
#include "engine/core/random.hpp"

namespace parlor::app {
namespace {

template <typename Count>
Measurement timed(int depth, const Count& count) {
    const auto start = std::chrono::steady_clock::now();
    const std::uint64_t total = count();
    return {depth, total,
            std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count()};
}

/// Points along one seeded random game at which a seat has a real choice.
std::vector<Match> bench_positions(const CatalogEntry& entry, const Options& options) {
    constexpr std::size_t wanted = 8;
    std::vector<Match> positions;
    Match match = new_record(entry, {.options = options, .seed = 0}).match;
    for (Random random{1}; !match.outcome() && positions.size() < wanted;) {
        if (!match.state().turn().by_chance && match.state().move_count() > 1) {
            positions.push_back(match);
        }
        match.play(random.pick(match.state().legal_moves()));
    }
    return positions;
}

}  // namespace

Measurement bench_perft(const CatalogEntry& entry, const Options& options) {
    const int depth = GameKind{entry, options}.bench().perft;
    const Match start = new_record(entry, {.options = options, .seed = 0}).match;
    return timed(depth, [&] { return start.state().perft(depth, {}); });
}

Measurement bench_search(const CatalogEntry& entry, const Options& options) {
    const int depth = GameKind{entry, options}.bench().search;
    const std::vector<Match> positions = bench_positions(entry, options);
    // The count must not depend on which tables this machine has.
    const Request request{{.depth = depth, .use_book = false, .use_tables = false}};
    return timed(depth, [&] {
        std::uint64_t nodes = 0;
        for (const Match& match : positions) {
            nodes += entry.player(main_player).make()->choose(match, request).nodes;
        }
        return nodes;
    });
}

}  // namespace parlor::app
