#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/checkers/tables/slices/layer.hpp"
#include "engine/core/parallel.hpp"

// Which files make up the tables of a split: one for each material, or past six pieces, each slice.
namespace parlor::checkers::endgame {

/// How far the tables of a rule set go. Only English rules are solved in slices.
[[nodiscard]] int most_stored_pieces(RuleSet set);

/// The splits of so many pieces that have tables.
[[nodiscard]] std::vector<Split> stored_splits(int pieces);

/// With either side to move.
[[nodiscard]] std::vector<std::string> file_names(Split split, RuleSet set);

/// A sentence for each of those files that is there but damaged. It reads them all.
[[nodiscard]] std::vector<std::string> damage_in(const std::filesystem::path& folder, Split split,
                                                 RuleSet set);

/// Those of `slices_of` that have a missing or damaged file.
[[nodiscard]] std::vector<Slice> unsound_slices(const std::filesystem::path& folder, Split split,
                                                const ParallelFor& parallel);

}  // namespace parlor::checkers::endgame
