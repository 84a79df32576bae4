#include <gtest/gtest.h>

#include "engine/checkers/book/own_book.hpp"
#include "engine/core/parallel.hpp"
#include "engine/sequencium/game.hpp"
#include "engine/sequencium/proof/resumable_prover.hpp"

namespace parlor {
namespace {

TEST(SequenciumProof, ThreadsFindTheSameResultAsOne) {
    const StatePtr start = sequencium::game().start({{"size", "5x4"}, {"turns", "double"}});
    std::string checkpoint;
    const auto proof = sequencium::ResumableProver{}.solve_resumably(
        *start, {.jobs = 3, .save = [&](std::string_view bytes) { checkpoint = bytes; }});
    EXPECT_EQ(proof.value().verdict, Verdict::Draw);
    EXPECT_FALSE(checkpoint.empty());
}

TEST(CheckersBook, IsReadByManyThreadsAtOnce) {
    checkers::OwnBook own;
    run_on_threads(3, {}, [&](const std::stop_token& /*stop*/) {
        EXPECT_TRUE(own.book()->is_well_studied(checkers::Position::initial()));
    });
}

}  // namespace
}  // namespace parlor
