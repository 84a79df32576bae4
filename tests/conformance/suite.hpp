#pragma once

#include "app/catalog/catalog.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {

/// Plays seeded random games under a sample of the game's options, and checks everything that the
/// shell relies on: legal moves apply, others are refused, text round-trips, undo restores, and
/// games end.
void expect_rules_conform(const CatalogEntry& entry);

/// Checks that every computer player moves legally at several levels and under each choice of
/// rules, repeats itself given a seed, and still answers when stopped.
void expect_players_conform(const CatalogEntry& entry);

/// Under each of the game's rule sets, checks that every rule has a picture, that every move shows,
/// and that an animation leaves nothing behind.
void expect_view_conforms(const CatalogEntry& entry);

}  // namespace parlor::testing
