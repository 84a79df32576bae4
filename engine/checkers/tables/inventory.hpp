#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/checkers/tables/slices/layer.hpp"
#include "engine/core/parallel.hpp"

// Which files make up the tables of a split: one for each material, or past six pieces, each slice.
namespace parlor::checkers::endgame {

/// The splits of so many pieces that have tables.
[[nodiscard]] std::vector<Split> stored_splits(int pieces);

/// With either side to move.
[[nodiscard]] std::vector<std::string> file_names(Split split);

/// A sentence for each of those files that is there but damaged. It reads them all.
[[nodiscard]] std::vector<std::string> damage_in(const std::filesystem::path& folder, Split split);

/// Those of `slices_of` that have a missing or damaged file.
[[nodiscard]] std::vector<Slice> unsound_slices(const std::filesystem::path& folder, Split split,
                                                const ParallelFor& parallel);

}  // namespace parlor::checkers::endgame
