#include "engine/checkers/tables/built_in_tables.hpp"

#include <mutex>

#include <fmt/format.h>

#include "assets/embedded.hpp"
#include "engine/checkers/tables/by_material.hpp"
#include "engine/checkers/tables/distances.hpp"
#include "engine/checkers/tables/matrix_solver.hpp"
#include "engine/core/big_endian.hpp"
#include "engine/core/compression.hpp"

namespace parlor::checkers::endgame {
namespace {

constexpr std::size_t bytes_of_a_length = 4;

template <typename Item>
using BySmallMaterial = ByMaterial<Item, most_distance_pieces - 1>;

std::vector<Material> built_in_materials() {
    std::vector<Material> materials;
    for (int pieces = 2; pieces <= most_distance_pieces; ++pieces) {
        std::ranges::copy(materials_of(pieces), std::back_inserter(materials));
    }
    return materials;
}

std::string tables_asset(RuleSet set) {
    return fmt::format("checkers/tables-{}.bin", rules_of(set).name);
}

BySmallMaterial<RunTable> unpack_built_in(RuleSet set) {
    constexpr std::size_t most_bytes = 1U << 24U;
    const std::string contents = decompressed(embedded_file(tables_asset(set)), most_bytes).value();
    BySmallMaterial<RunTable> tables;
    for (std::size_t at = 0; const Material& material : built_in_materials()) {
        const std::size_t length = read_big_endian(contents, at, bytes_of_a_length);
        at += bytes_of_a_length;
        tables[material] =
            RunTable::of(contents.substr(at, length), material.size_on(ranks_under(set))).value();
        at += length;
    }
    return tables;
}

}  // namespace

bool has_built_in_tables(RuleSet set) {
    return set == RuleSet::English || find_embedded_file(tables_asset(set));
}

Verdict built_in_verdict(const Position& position) {
    struct Slot {
        std::once_flag unpacking;
        std::optional<BySmallMaterial<RunTable>> tables;
    };
    static std::array<Slot, all_rules.size()> slots;
    const RuleSet set = position.variant.rule_set;
    Slot& slot = slots[static_cast<std::size_t>(set)];
    std::call_once(slot.unpacking, [&] { slot.tables = unpack_built_in(set); });
    const auto material = Material::of(position);
    return slot.tables.value()[material].at(number_in(material, position));
}

std::string solve_built_in_tables(RuleSet set, const ParallelFor& parallel) {
    BySmallMaterial<std::string> runs;
    MatrixSolver solver{set};
    for (int pieces = 2; pieces <= most_distance_pieces; ++pieces) {
        for (const Split split : splits_of(pieces)) {
            solver.solve(split, parallel, [&](const Material& material, const std::string& coded) {
                runs[material] = coded;
            });
        }
    }
    std::string contents;
    for (const Material& material : built_in_materials()) {
        append_big_endian(contents, runs[material].size(), bytes_of_a_length);
        contents += runs[material];
    }
    constexpr int smallest = 19;
    return compressed(contents, smallest);
}

}  // namespace parlor::checkers::endgame
