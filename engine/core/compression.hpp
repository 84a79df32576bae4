#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor {

/// One Zstandard frame with a checksum. The level is from 1, the quickest, to 19, the smallest.
[[nodiscard]] std::string compressed(std::string_view contents, int level);

/// Whether the bytes begin as such a frame does.
[[nodiscard]] bool looks_compressed(std::string_view bytes);

/// Empty if the frame is damaged, or would hold more than `most_bytes`.
[[nodiscard]] std::optional<std::string> decompressed(std::string_view frame,
                                                      std::size_t most_bytes);

}  // namespace parlor
