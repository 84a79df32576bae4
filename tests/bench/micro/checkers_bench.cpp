#include <benchmark/benchmark.h>

#include "engine/checkers/evaluation/evaluator.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/position_text.hpp"
#include "tests/engine/draughts/naive_rules.hpp"

namespace parlor::checkers {
namespace {

constexpr std::string_view middle_game = "B:W19,20,21,22,23,27,30,32:B1,3,6,10,11,12,13,14";

void successors_on_bitboards(benchmark::State& state) {
    Position position = read_position(middle_game);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(position);
        for (const Route& route : legal_routes(position)) {
            benchmark::DoNotOptimize(position.after(route));
        }
    }
}
BENCHMARK(successors_on_bitboards);

void successors_on_a_grid(benchmark::State& state) {
    const std::string grid = to_grid(read_position(middle_game));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(naive::Rules{"english", grid, true}.successors());
    }
}
BENCHMARK(successors_on_a_grid);

/// Judges the positions after each move in turn, as a search does, with one of the kernels.
void evaluation(benchmark::State& state) {
    const Kernel kernel = usable_kernels()[static_cast<std::size_t>(state.range())];
    state.SetLabel(std::string{kernel.name});
    Evaluator evaluator{&Weights::built_in(), kernel};
    const Position position = read_position(middle_game);
    const RouteList routes = legal_routes(position);
    for (std::size_t turn = 0; state.KeepRunning(); ++turn) {
        // A new hash each time keeps the evaluator from answering out of its cache.
        const std::uint64_t hash = std::uint64_t{turn + 1} << 16U;
        benchmark::DoNotOptimize(
            evaluator.score(position.after(routes[turn % routes.size()]), hash));
    }
}
BENCHMARK(evaluation)->DenseRange(0, static_cast<int>(usable_kernels().size()) - 1);

}  // namespace
}  // namespace parlor::checkers
