#include "engine/checkers/tables/inventory.hpp"

#include <algorithm>

#include "engine/checkers/tables/slices/slice_file.hpp"
#include "engine/checkers/tables/table_file.hpp"

namespace parlor::checkers::endgame {
namespace {

/// Calls `use` with a list of the materials or slices that have files.
template <typename Use>
std::vector<std::string> with_parts_of(Split split, const Use& use) {
    if (split.pieces() <= most_table_pieces) {
        return use(materials_of_both_turns(split));
    }
    std::vector<Slice> slices;
    for (const Slice& slice : slices_of(split)) {
        std::ranges::copy(both_turns(slice), std::back_inserter(slices));
    }
    return use(slices);
}

}  // namespace

std::vector<Split> stored_splits(int pieces) {
    return pieces <= most_table_pieces ? splits_of(pieces) : std::vector{sliced_split_of(pieces)};
}

std::vector<std::string> file_names(Split split) {
    return with_parts_of(split, [](const auto& parts) {
        std::vector<std::string> names(parts.size());
        std::ranges::transform(parts, names.begin(),
                               [](const auto& part) { return file_name(part); });
        return names;
    });
}

std::vector<std::string> damage_in(const std::filesystem::path& folder, Split split) {
    return with_parts_of(split, [&](const auto& parts) {
        std::vector<std::string> sentences(parts.size());
        ParallelFor{core_count()}.run(parts.size(), [&](std::size_t index) {
            if (std::error_code ignored; exists(folder / file_name(parts[index]), ignored)) {
                sentences[index] = table_error(folder, parts[index]).value_or("");
            }
        });
        std::erase(sentences, "");
        return sentences;
    });
}

std::vector<Slice> unsound_slices(const std::filesystem::path& folder, Split split,
                                  const ParallelFor& parallel) {
    std::vector<Slice> slices = slices_of(split);
    parallel.run(slices.size(), [&](std::size_t index) {
        const auto has_error = [&](const Slice& turn) {
            return table_error(folder, turn).has_value();
        };
        if (std::ranges::none_of(both_turns(slices[index]), has_error)) {
            slices[index] = {};
        }
    });
    std::erase(slices, Slice{});
    return slices;
}

}  // namespace parlor::checkers::endgame
