#include "engine/checkers/tables/inventory.hpp"

#include <algorithm>

#include "engine/checkers/tables/slices/slice_file.hpp"
#include "engine/checkers/tables/table_file.hpp"

namespace parlor::checkers::endgame {
namespace {

struct TableFile {
    std::string name;
    /// Reads it from a folder, and says why that fails if it does.
    std::function<std::optional<std::string>(const std::filesystem::path&)> error_in;
};

std::vector<TableFile> files_of(Split split, RuleSet set) {
    std::vector<TableFile> files;
    const auto add = [&](std::string name, auto... part) {
        files.push_back(
            {std::move(name), [=](const auto& folder) { return table_error(folder, part...); }});
    };
    if (split.pieces() <= most_table_pieces) {
        for (const Material& material : materials_of_both_turns(split)) {
            add(file_name_under(material, set), material, set);
        }
    } else {
        for (const Slice& slice : slices_of(split)) {
            for (const Slice& turn : both_turns(slice)) {
                add(file_name(turn), turn);
            }
        }
    }
    return files;
}

}  // namespace

int most_stored_pieces(RuleSet set) {
    return set == RuleSet::English ? most_sliced_pieces : 5;
}

std::vector<Split> stored_splits(int pieces) {
    return pieces <= most_table_pieces ? splits_of(pieces) : std::vector{sliced_split_of(pieces)};
}

std::vector<std::string> file_names(Split split, RuleSet set) {
    const std::vector<TableFile> files = files_of(split, set);
    std::vector<std::string> names(files.size());
    std::ranges::transform(files, names.begin(), &TableFile::name);
    return names;
}

std::vector<std::string> damage_in(const std::filesystem::path& folder, Split split, RuleSet set) {
    const std::vector<TableFile> files = files_of(split, set);
    std::vector<std::string> sentences(files.size());
    ParallelFor{core_count()}.run(files.size(), [&](std::size_t index) {
        if (std::error_code ignored; exists(folder / files[index].name, ignored)) {
            sentences[index] = files[index].error_in(folder).value_or("");
        }
    });
    std::erase(sentences, "");
    return sentences;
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
