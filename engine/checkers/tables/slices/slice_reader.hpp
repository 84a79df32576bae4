#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>

#include "engine/checkers/tables/run_table.hpp"
#include "engine/checkers/tables/slices/layer.hpp"
#include "engine/core/lru_cache.hpp"
#include "engine/core/table_keeper.hpp"

namespace parlor::checkers::endgame {

/// Looks positions up in the files of slices, and keeps the blocks that it read last. Any number of
/// threads may ask at once.
class SliceReader {
public:
    static constexpr std::size_t usual_cache_bytes = std::size_t{256} << 20U;

    SliceReader(std::filesystem::path folder, TableKeeper::DamageReport on_damage,
                std::size_t cache_bytes = usual_cache_bytes);

    /// The mover must have no capture. Empty if the file is missing or damaged.
    [[nodiscard]] std::optional<Verdict> verdict(const Position& position);

    /// A sentence for each file of so many pieces that has been found damaged so far.
    [[nodiscard]] std::vector<std::string> damage_reports(int pieces) const;

private:
    struct Block {
        std::optional<RunTable> table;

        [[nodiscard]] std::size_t bytes() const;
    };
    /// The blocks are divided among several caches, so that threads seldom wait for each other.
    struct Shard {
        std::mutex mutex;
        LruCache<Block> blocks{0};
    };

    [[nodiscard]] Block read(const Slice& slice, std::size_t block);

    std::filesystem::path folder_;
    TableKeeper::DamageReport on_damage_;
    std::array<Shard, 16> shards_;
    mutable std::mutex damage_mutex_;
    std::map<Slice, std::string> damage_;
};

}  // namespace parlor::checkers::endgame
