#include "engine/checkers/tables/slices/slice_file.hpp"

#include <fstream>

#include "engine/checkers/tables/packed_file.hpp"
#include "engine/checkers/tables/run_table.hpp"
#include "engine/checkers/tables/slices/slice_runs.hpp"
#include "engine/core/compression.hpp"
#include "engine/core/error.hpp"

namespace parlor::checkers::endgame {
namespace {

/// Offsets are stored as they are in memory.
using BlockOffset = std::uint32_t;
static_assert(std::endian::native == std::endian::little);

std::string heading_of(const Slice& slice) {
    constexpr int format_version = 2;
    return fmt::format("parlor-verdicts {} {}\n", format_version, file_name(slice));
}

class SliceFile {
public:
    SliceFile(const std::filesystem::path& folder, const Slice& slice)
        : slice_{slice}, path_{folder / file_name(slice)}, size_{table_file_size(path_)} {
        file_.rdbuf()->pubsetbuf(nullptr, 0);
        file_.open(path_, std::ios::binary);
        const std::string heading = heading_of(slice);
        if (bytes_at(0, heading.size()) != heading) {
            refuse_table(path_, tr("it is another table, or from another version of Parlor"));
        }
        offsets_start_ = heading.size();
    }

    std::string runs_of(std::size_t block) {
        std::array<BlockOffset, 2> offsets{};
        bytes_at(offsets_start_ + block * sizeof(BlockOffset), sizeof offsets)
            .copy(reinterpret_cast<char*>(offsets.data()), sizeof offsets);
        const auto [start, end] = offsets;
        const bool is_last = block + 1 == block_count(slice_);
        if (end < start || end - start > 2 * block_bits || (is_last && end != size_)) {
            refuse_table(path_, tr("its blocks are not where it says they are"));
        }
        std::string runs = unpacked(path_, bytes_at(start, end - start), block_bits);
        if (length_of_runs(runs) != block_size(slice_, block)) {
            refuse_table(path_, tr("it holds the wrong number of positions"));
        }
        return runs;
    }

private:
    std::string bytes_at(std::size_t start, std::size_t count) {
        std::string bytes(count, '\0');
        if (!file_.seekg(static_cast<std::streamoff>(start))
                 .read(bytes.data(), std::ssize(bytes))) {
            refuse_table(path_,
                         start + count > size_ ? tr("it is cut short") : tr("it cannot be read"));
        }
        return bytes;
    }

    Slice slice_;
    std::filesystem::path path_;
    std::uintmax_t size_;
    std::ifstream file_;
    std::size_t offsets_start_ = 0;
};

}  // namespace

std::string file_name(const Slice& slice) {
    const auto name_of = [](const Layer& layer) {
        return fmt::format("{}m{}k{:02}", layer.men, layer.kings, layer.rows_advanced);
    };
    return fmt::format("{}/{}-{}.wdl", slice.split().pieces(), name_of(slice.mover),
                       name_of(slice.waiter));
}

bool has_last_slice(const std::filesystem::path& folder, Split split) {
    // Every man is on its first square. The side with fewer pieces has its file written last.
    const Slice last{{.men = split.waiter}, {.men = split.mover}};
    std::error_code ignored;
    return !folder.empty() && exists(folder / file_name(last), ignored);
}

std::string read_block(const std::filesystem::path& folder, const Slice& slice, std::size_t block) {
    return SliceFile{folder, slice}.runs_of(block);
}

std::optional<std::string> table_error(const std::filesystem::path& folder, const Slice& slice) {
    try {
        SliceFile file{folder, slice};
        for (std::size_t block = 0; block < block_count(slice); ++block) {
            file.runs_of(block);
        }
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

std::string packed_block(const std::string& runs) {
    // Level 12 takes three times as long, and saves one byte in a hundred.
    constexpr int level = 6;
    return compressed(runs, level);
}

void write_slice(const std::filesystem::path& folder, const Slice& slice,
                 const std::vector<std::string>& frames) {
    std::string head = heading_of(slice);
    auto offset = static_cast<BlockOffset>(head.size() + (frames.size() + 1) * sizeof(BlockOffset));
    std::string body;
    for (std::size_t block = 0; block <= frames.size(); ++block) {
        head.append(reinterpret_cast<const char*>(&offset), sizeof offset);
        if (block < frames.size()) {
            body += frames[block];
            offset += static_cast<BlockOffset>(frames[block].size());
        }
    }
    write_table_file(folder / file_name(slice), head + body);
}

}  // namespace parlor::checkers::endgame
