#include "engine/checkers/tables/tables.hpp"

#include <algorithm>

#include "engine/checkers/tables/built_in_tables.hpp"
#include "engine/checkers/tables/inventory.hpp"
#include "engine/checkers/tables/material_reader.hpp"
#include "engine/checkers/tables/slices/slice_file.hpp"
#include "engine/checkers/tables/slices/slice_reader.hpp"
#include "engine/checkers/tables/table_file.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers {

namespace {

bool has_files_for(const std::filesystem::path& folder, int pieces, RuleSet set) {
    if (folder.empty() || pieces > endgame::most_stored_pieces(set)) {
        return false;
    }
    if (pieces > endgame::most_table_pieces) {
        return endgame::has_last_slice(folder, endgame::sliced_split_of(pieces));
    }
    return std::ranges::all_of(endgame::materials_of(pieces), [&](const auto& material) {
        std::error_code ignored;
        return exists(folder / endgame::file_name_under(material, set), ignored);
    });
}

}  // namespace

struct EndgameTables::Cache {
    /// By rule set, and null for one that has no files.
    std::array<std::unique_ptr<endgame::MaterialReader>, all_rules.size()> materials{};
    endgame::SliceReader slices;

    Cache(const std::filesystem::path& folder, const TableKeeper::DamageReport& on_damage)
        : slices{folder, on_damage} {}
};

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is that of version 0.1.
EndgameTables::EndgameTables(TableLocation place, TableKeeper::DamageReport on_damage)
    : cache_{std::make_unique<Cache>(place.folder, on_damage)},
      built_in_pieces_{place.built_in_pieces} {
    for (const RuleSet set : all_rule_sets) {
        const auto row = static_cast<std::size_t>(set);
        int& most = most_pieces_[row] = endgame::has_built_in_tables(set) ? built_in_pieces_ : 0;
        while (has_files_for(place.folder, most + 1, set)) {
            ++most;
        }
        if (most > built_in_pieces_) {
            cache_->materials[row] =
                std::make_unique<endgame::MaterialReader>(place.folder, set, on_damage);
        }
    }
}

EndgameTables::~EndgameTables() = default;

std::optional<Verdict> EndgameTables::verdict(const Position& position) const {
    const auto split = endgame::Split::of(position);
    if (split.pieces() > most_pieces_under(position.variant) || split.waiter == 0) {
        return std::nullopt;
    }
    const RuleSet set = position.variant.rule_set;
    const bool is_built_in = split.pieces() <= built_in_pieces_;
    if (split.mover == 0 || (is_built_in && set == RuleSet::English)) {
        return endgame::verdict_of(endgame::distance_to_end(position));
    }
    const bool is_sliced = split.pieces() > endgame::most_table_pieces;
    if (is_sliced &&
        std::max(split, split.reversed()) != endgame::sliced_split_of(split.pieces())) {
        return std::nullopt;
    }
    // The files leave captures out: they would break up the runs, and are quick to play.
    if (must_capture(position)) {
        return verdict_by_capture(position);
    }
    if (is_sliced) {
        return cache_->slices.verdict(position);
    }
    return is_built_in ? endgame::built_in_verdict(position)
                       : cache_->materials[static_cast<std::size_t>(set)]->verdict(position);
}

std::optional<Verdict> EndgameTables::verdict_by_capture(const Position& position) const {
    Verdict best = Verdict::Loss;
    for (const Route& route : legal_routes(position)) {
        const std::optional<Verdict> reply = verdict(position.after(route));
        if (!reply) {
            return std::nullopt;
        }
        best = std::max(best, endgame::opposite(*reply));
    }
    return best;
}

std::optional<int> EndgameTables::plies(const Position& position) const {
    const auto split = endgame::Split::of(position);
    if (split.pieces() > built_in_pieces_ || split.waiter == 0 ||
        !position.variant.is_standard_english()) {
        return std::nullopt;
    }
    return endgame::distance_to_end(position);
}

std::vector<std::string> EndgameTables::damage_reports(int pieces, RuleSet set) const {
    if (pieces > endgame::most_table_pieces) {
        return cache_->slices.damage_reports(pieces);
    }
    const auto& reader = cache_->materials[static_cast<std::size_t>(set)];
    return reader ? reader->damage_reports(pieces) : std::vector<std::string>{};
}

}  // namespace parlor::checkers
