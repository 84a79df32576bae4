#include <cstdlib>

#include <benchmark/benchmark.h>

#include "tests/engine/checkers/tables/sampling.hpp"

namespace parlor::checkers::endgame {
namespace {

void add_tree(const Position& position, int depth, std::vector<Position>& positions) {
    positions.push_back(position);
    for (const Route& route : depth > 0 ? legal_routes(position) : RouteList{}) {
        if (!route.is_jump()) {
            add_tree(position.after(route), depth - 1, positions);
        }
    }
}

/// Probes trees of some depth that grow from random positions. At depth 0 nearly every probe misses
/// the cache; deeper, they lie close together as a search's do. PARLOR_TABLES names the folder that
/// has more than four pieces.
void endgame_probe(benchmark::State& state) {
    const char* const folder = std::getenv("PARLOR_TABLES");
    const EndgameTables tables{{folder != nullptr ? folder : ""}};
    const auto pieces = static_cast<int>(state.range(0));
    if (pieces > tables.most_pieces()) {
        state.SkipWithError("PARLOR_TABLES names no folder with these tables");
        return;
    }
    // Past six pieces, each scattered probe reads a block from its file.
    const std::size_t count = pieces > most_table_pieces && state.range(1) == 0 ? 20'000 : 200'000;
    Random random{1};
    std::vector<Position> positions;
    while (positions.size() < count) {
        const Position root = random_position(splits_of(pieces).front(), random);
        add_tree(root, static_cast<int>(state.range(1)), positions);
    }
    const auto probe_all = [&] {
        for (const Position& position : positions) {
            benchmark::DoNotOptimize(tables.verdict(position));
        }
    };
    probe_all();
    while (state.KeepRunningBatch(std::ssize(positions))) {
        probe_all();
    }
}
BENCHMARK(endgame_probe)->ArgsProduct({{4, 5, 6, 7, 8}, {0, 5}})->ArgNames({"pieces", "depth"});

}  // namespace
}  // namespace parlor::checkers::endgame
