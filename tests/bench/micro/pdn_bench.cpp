#include <benchmark/benchmark.h>

#include "engine/checkers/game.hpp"
#include "engine/core/notation.hpp"
#include "engine/core/random.hpp"

namespace parlor::checkers {
namespace {

Match random_match(Random& random, std::size_t plies) {
    Match match{game(), game().start({})};
    while (match.ply() < plies && !match.outcome()) {
        const std::vector<Move> moves = match.state().legal_moves();
        match.play(moves[random.below(moves.size())]);
    }
    return match;
}

/// `thousands` times the same 1,000 games, each of the usual length.
std::string collection_text(std::int64_t thousands) {
    Random random{1};
    std::string thousand;
    for (int number = 0; number < 1000; ++number) {
        Transcript transcript = Transcript::of(random_match(random, 50));
        transcript.tags = {{"Event", "Club championship"},
                           {"Date", "2026.03.14"},
                           {"Black", "Ann"},
                           {"White", "Bob"}};
        thousand += game().notation()->write(transcript);
    }
    std::string text;
    for (std::int64_t copy = 0; copy < thousands; ++copy) {
        text += thousand;
    }
    return text;
}

void pdn_read(benchmark::State& state) {
    const std::string text = collection_text(state.range(0));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(game().notation()->read(text, {}, {}));
    }
}
BENCHMARK(pdn_read)->Arg(10)->Arg(100)->Unit(benchmark::kMillisecond);

void pdn_visits(benchmark::State& state) {
    const auto file = game().notation()->read(collection_text(100), {}, {});
    Random random{1};
    const Match match = random_match(random, static_cast<std::size_t>(state.range(0)));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(file->visits(match.state()));
    }
}
BENCHMARK(pdn_visits)->Arg(4)->Arg(50)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace parlor::checkers
