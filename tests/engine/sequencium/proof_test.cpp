#include <limits>
#include <map>

#include <gmock/gmock.h>

#include "engine/core/compression.hpp"
#include "engine/sequencium/game.hpp"
#include "engine/sequencium/proof/checkpoint.hpp"
#include "engine/sequencium/proof/resumable_prover.hpp"
#include "engine/sequencium/prover.hpp"
#include "engine/sequencium/search.hpp"
#include "engine/sequencium/state.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/play.hpp"

namespace parlor::sequencium {
namespace {

/// The player's search has its own reductions, bounds and keys.
Verdict verdict_by_players_search(const State& state) {
    TranspositionTable table{1U << 12U};
    Budget budget{{}, {}};
    return with_fastest_form(position_of(state), [&](const auto& position) {
        return Search{position, std::numeric_limits<std::uint64_t>::max(), table, budget}
            .prove()
            .value()
            .verdict;
    });
}

struct SolverRun {
    std::optional<Proof> proof;
    std::string checkpoint;
    SolveProgress progress;
};

SolverRun run_solver(const State& state, std::string_view checkpoint = {},
                     const std::stop_token& stop = {}) {
    SolverRun run;
    run.proof = ResumableProver{}.solve_resumably(
        state, {.checkpoint = checkpoint,
                .stop = stop,
                .save = [&](std::string_view bytes) { run.checkpoint = bytes; },
                .on_progress = [&](const SolveProgress& now) { run.progress = now; }});
    return run;
}

StatePtr start_with_double_turns(const char* size) {
    return game().start({{"size", size}, {"turns", "double"}});
}

TEST(SequenciumProof, AgreesWithThePlayersSearch) {
    Random random{6};
    std::map<Verdict, int> verdicts;
    for (std::size_t round = 0; round < 60; ++round) {
        const std::array sizes{"5", "6x4", "7x3", "6", "5x4"};
        StatePtr state = game().start({{"size", sizes[round % sizes.size()]},
                                       {"turns", round % 2 == 0 ? "single" : "double"}});
        for (const int left = random.between(8, 14);
             position_of(*state).empty_cells().size() > left;) {
            state = state->after(random.pick(state->legal_moves()));
        }
        const Verdict verdict = Prover{}.solve(*state, {}).value().verdict;
        EXPECT_EQ(verdict, verdict_by_players_search(*state)) << state->text();
        ++verdicts[verdict];
    }
    EXPECT_EQ(verdicts.size(), 3U);
}

TEST(SequenciumProof, GivesReflectionsTheSameKey) {
    const auto key_after = [](const char* moves, Seat favoured) {
        const Match match = testing::match_of(game(), "", moves, {{"turns", "double"}});
        const BasicPosition<SmallSet> position{position_of(match.state())};
        const ProofBoard board{position};
        Budget budget{{}, {}};
        ChainFinder chains{position.lattice(), 1'000, budget};
        ProofPosition<SmallSet> reduced;
        reduced.assign(position, favoured, board, chains);
        return proof_key(reduced, board);
    };
    EXPECT_EQ(key_after("0,1 4,4 3,4", red), key_after("1,0 4,4 4,3", red));
    EXPECT_NE(key_after("0,1 4,4 3,4", red), key_after("1,0 4,4 3,4", red));
    EXPECT_NE(key_after("0,1 4,4 3,4", red), key_after("0,1 4,4 3,4", blue));
}

TEST(SequenciumProof, GoesOnFromAPartOfItsResults) {
    const StatePtr start = start_with_double_turns("5x4");
    const SolverRun whole = run_solver(*start);
    EXPECT_EQ(whole.proof.value().verdict, Verdict::Draw);
    EXPECT_EQ(whole.progress.fraction, 1);

    ProofCheckpoint part = ProofCheckpoint::from_bytes(whole.checkpoint);
    EXPECT_EQ(part.positions, whole.progress.positions);
    part.results.resize(part.results.size() / 2);
    part.positions = 0;
    const SolverRun resumed = run_solver(*start, part.to_bytes());
    EXPECT_EQ(resumed.proof.value().verdict, Verdict::Draw);
    EXPECT_LT(resumed.progress.positions, whole.progress.positions);
}

TEST(SequenciumProof, ClaimsNothingButSavesWhenItIsStopped) {
    std::stop_source stop;
    stop.request_stop();
    const StatePtr start = start_with_double_turns("5x4");
    const SolverRun stopped = run_solver(*start, {}, stop.get_token());
    EXPECT_FALSE(stopped.proof);
    EXPECT_EQ(ProofCheckpoint::from_bytes(stopped.checkpoint).root, start->text());
}

// This fails if the keys change, which needs a new version of the checkpoint.
TEST(SequenciumProof, ACheckpointOfVersionOneSavesTheWork) {
    const std::string sample =
        testing::contents_of(testing::source_path("tests/samples/sequencium-1.checkpoint"));
    const SolverRun run = run_solver(*start_with_double_turns("5"), sample);
    EXPECT_EQ(run.proof.value().verdict, Verdict::Draw);
    EXPECT_LT(run.progress.positions, ProofCheckpoint::from_bytes(sample).positions + 1'000);
}

TEST(SequenciumProof, RefusesACheckpointThatIsDamagedOrNotItsOwn) {
    const StatePtr start = start_with_double_turns("3");
    const auto error_with = [&](const std::string& checkpoint) {
        return testing::error_of([&] { return run_solver(*start, checkpoint); });
    };
    const std::string sound = ProofCheckpoint{start->text(), 1, {{{1, 2}, true}}}.to_bytes();
    EXPECT_EQ(error_with(sound), "(accepted)");
    std::string changed = sound;
    changed[changed.size() / 2] ^= 1;
    EXPECT_THAT(error_with(changed), ::testing::HasSubstr("damaged"));
    EXPECT_THAT(error_with(sound.substr(0, sound.size() - 1)), ::testing::HasSubstr("damaged"));
    EXPECT_THAT(error_with(compressed(decompressed(sound, 1000).value() + "x", 1)),
                ::testing::HasSubstr("damaged"));
    EXPECT_THAT(error_with(compressed("parlor-sequencium-proof 2\n", 1)),
                ::testing::HasSubstr("version"));
    EXPECT_THAT(error_with(ProofCheckpoint{start_with_double_turns("4")->text()}.to_bytes()),
                ::testing::HasSubstr("another position"));
}

}  // namespace
}  // namespace parlor::sequencium
