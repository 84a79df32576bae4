#include "app/tools/bench/engine_bench.hpp"

#include <gtest/gtest.h>

#include "tests/support/namespaces.hpp"

namespace parlor {
namespace {

// A change that is meant to alter the search states its new count here and in its commit.
TEST(Bench, TheCheckersSearchKeepsItsNodeCount) {
    const Measurement measured = bench_search(find_game(catalog(), "checkers"));
    EXPECT_EQ(measured.depth, 18);
    EXPECT_EQ(measured.count, 1'634'276U);
}

}  // namespace
}  // namespace parlor
