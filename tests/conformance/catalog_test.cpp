#include <gtest/gtest.h>

#include "tests/conformance/suite.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {
namespace {

class Conformance : public ::testing::TestWithParam<std::size_t> {};

TEST_P(Conformance, Rules) {
    expect_rules_conform(catalog()[GetParam()]);
}

TEST_P(Conformance, Players) {
    expect_players_conform(catalog()[GetParam()]);
}

TEST_P(Conformance, View) {
    expect_view_conforms(catalog()[GetParam()]);
}

INSTANTIATE_TEST_SUITE_P(Catalog, Conformance, ::testing::Range<std::size_t>(0, catalog().size()),
                         [](const auto& game) { return catalog()[game.param].info().name; });

}  // namespace
}  // namespace parlor::testing
