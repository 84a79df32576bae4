#include "engine/checkers/tables/slices/slice_reader.hpp"

#include "engine/checkers/tables/slices/slice_file.hpp"
#include "engine/checkers/tables/slices/slice_runs.hpp"
#include "engine/core/error.hpp"

namespace parlor::checkers::endgame {

SliceReader::SliceReader(std::filesystem::path folder, TableKeeper::DamageReport on_damage,
                         std::size_t cache_bytes)
    : folder_{std::move(folder)}, on_damage_{std::move(on_damage)} {
    for (Shard& shard : shards_) {
        shard.blocks = LruCache<Block>{cache_bytes / shards_.size()};
    }
}

std::optional<Verdict> SliceReader::verdict(const Position& position) {
    const SlicePlace place = place_of(position);
    const std::size_t block = place.bit / block_bits;
    const std::uint64_t key = block << (2 * Layer::key_bits) | place.slice.key();
    Shard& shard = shards_[scramble(key) % shards_.size()];
    const std::scoped_lock lock{shard.mutex};
    const auto found = shard.blocks.get(key, [&] { return read(place.slice, block); });
    const std::optional<RunTable>& table = found->table;
    return table ? std::optional{table->at(place.bit % block_bits)} : std::nullopt;
}

std::vector<std::string> SliceReader::damage_reports(int pieces) const {
    const std::scoped_lock lock{damage_mutex_};
    std::vector<std::string> found;
    for (const auto& [slice, sentence] : damage_) {
        if (slice.split().pieces() == pieces) {
            found.push_back(sentence);
        }
    }
    return found;
}

std::size_t SliceReader::Block::bytes() const {
    constexpr std::size_t for_an_entry = 200;
    return for_an_entry + (table ? table->bytes() : 0);
}

SliceReader::Block SliceReader::read(const Slice& slice, std::size_t block) {
    try {
        return {RunTable::of(read_block(folder_, slice, block), block_size(slice, block))};
    } catch (const InputError& error) {
        std::unique_lock lock{damage_mutex_};
        const bool is_news = damage_.try_emplace(slice, error.what()).second;
        lock.unlock();
        if (is_news && on_damage_) {
            on_damage_(error.what());
        }
        return {};
    }
}

}  // namespace parlor::checkers::endgame
