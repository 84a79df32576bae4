#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/checkers/tables/slices/layer.hpp"

// A slice's file has a line of heading, then the offset of each block and of the end, and then the
// blocks. Each block is a Zstandard frame with a checksum. Every failure is an InputError that
// names the file.
namespace parlor::checkers::endgame {

inline constexpr int most_sliced_pieces = 8;

/// The one split of seven or eight pieces that has tables, in which neither side has over four.
[[nodiscard]] constexpr Split sliced_split_of(int pieces) {
    return {pieces - pieces / 2, pieces / 2};
}

/// "7/2m2k05-3m0k11.wdl" is two men that have advanced five rows and two kings, to move, against
/// three men that have advanced eleven.
[[nodiscard]] std::string file_name(const Slice& slice);

/// Whether the slice that is solved last is there, and so presumably all the others.
[[nodiscard]] bool has_last_slice(const std::filesystem::path& folder, Split split);

/// The runs, which cover the block exactly.
[[nodiscard]] std::string read_block(const std::filesystem::path& folder, const Slice& slice,
                                     std::size_t block);

/// Why `read_block` would fail for some block, if it would.
[[nodiscard]] std::optional<std::string> table_error(const std::filesystem::path& folder,
                                                     const Slice& slice);

/// `frames` has each block's runs as `packed_block` gives them. The file appears whole or not at
/// all.
void write_slice(const std::filesystem::path& folder, const Slice& slice,
                 const std::vector<std::string>& frames);
[[nodiscard]] std::string packed_block(const std::string& runs);

}  // namespace parlor::checkers::endgame
