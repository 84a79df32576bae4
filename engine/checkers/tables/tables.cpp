#include "engine/checkers/tables/tables.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "engine/checkers/tables/slices/slice_file.hpp"
#include "engine/checkers/tables/slices/slice_reader.hpp"
#include "engine/checkers/tables/table_file.hpp"
#include "engine/core/error.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers {

/// A place for each material's table, filled from its file on first use.
struct EndgameTables::Cache {
    struct Slot {
        std::once_flag reading;
        /// Once this is set, the rest never changes.
        std::atomic<bool> is_read = false;
        std::optional<endgame::RunTable> table;
        std::string error;
    };
    template <typename T>
    using ByCount = std::array<T, endgame::most_side_pieces + 1>;

    std::filesystem::path folder;
    TableKeeper::DamageReport on_damage;
    ByCount<ByCount<ByCount<ByCount<Slot>>>> slots{};
    endgame::SliceReader slices{folder, on_damage};

    Cache(std::filesystem::path its_folder, TableKeeper::DamageReport report)
        : folder{std::move(its_folder)}, on_damage{std::move(report)} {}

    Slot& slot_of(const endgame::Material& material) {
        const auto at = [](int count) { return static_cast<std::size_t>(count); };
        return slots[at(material.mover.men)][at(material.mover.kings)][at(material.waiter.men)]
                    [at(material.waiter.kings)];
    }

    [[nodiscard]] bool has_files_for(int pieces) const {
        if (pieces > endgame::most_table_pieces) {
            return endgame::has_last_slice(folder, endgame::sliced_split_of(pieces));
        }
        return !folder.empty() &&
               std::ranges::all_of(endgame::materials_of(pieces), [&](const auto& material) {
                   std::error_code ignored;
                   return exists(folder / endgame::file_name(material), ignored);
               });
    }

    const std::optional<endgame::RunTable>& table_of(const endgame::Material& material) {
        Slot& slot = slot_of(material);
        if (!slot.is_read.load(std::memory_order_acquire)) {
            std::call_once(slot.reading, [&] { read(slot, material); });
        }
        return slot.table;
    }

    void read(Slot& slot, const endgame::Material& material) const {
        try {
            slot.table = endgame::read_table(folder, material);
        } catch (const InputError& error) {
            slot.error = error.what();
        }
        slot.is_read.store(true, std::memory_order_release);
        if (!slot.table && on_damage) {
            on_damage(slot.error);
        }
    }
};

EndgameTables::EndgameTables(TableLocation place, TableKeeper::DamageReport on_damage)
    : cache_{std::make_unique<Cache>(std::move(place.folder), std::move(on_damage))},
      most_pieces_{place.built_in_pieces},
      built_in_pieces_{place.built_in_pieces} {
    while (most_pieces_ < endgame::most_sliced_pieces && cache_->has_files_for(most_pieces_ + 1)) {
        ++most_pieces_;
    }
}

EndgameTables::~EndgameTables() = default;

std::optional<Verdict> EndgameTables::verdict(const Position& position) const {
    const auto split = endgame::Split::of(position);
    if (split.pieces() > most_pieces_ || split.waiter == 0 ||
        !position.variant.is_standard_english()) {
        return std::nullopt;
    }
    if (split.pieces() <= built_in_pieces_ || split.mover == 0) {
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
    const auto material = endgame::Material::of(position);
    const auto& table = cache_->table_of(material);
    return table ? std::optional{table->at(endgame::number_in(material, position))} : std::nullopt;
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

std::vector<std::string> EndgameTables::damage_reports(int pieces) const {
    if (pieces > endgame::most_table_pieces) {
        return cache_->slices.damage_reports(pieces);
    }
    std::vector<std::string> found;
    for (const endgame::Material& material : endgame::materials_of(pieces)) {
        const Cache::Slot& slot = cache_->slot_of(material);
        if (slot.is_read.load(std::memory_order_acquire) && !slot.table) {
            found.push_back(slot.error);
        }
    }
    return found;
}

}  // namespace parlor::checkers
