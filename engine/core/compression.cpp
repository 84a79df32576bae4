#include "engine/core/compression.hpp"

#include <memory>
#include <stdexcept>

#include <zstd.h>

namespace parlor {

std::string compressed(std::string_view contents, int level) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(),
                                                                       ZSTD_freeCCtx};
    if (!context) {
        throw std::bad_alloc{};
    }
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string frame(ZSTD_compressBound(contents.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), frame.data(), frame.size(), contents.data(), contents.size());
    if (ZSTD_isError(size) != 0) {
        throw std::runtime_error{ZSTD_getErrorName(size)};
    }
    frame.resize(size);
    return frame;
}

bool looks_compressed(std::string_view bytes) {
    return bytes.starts_with("\x28\xB5\x2F\xFD");
}

std::optional<std::string> decompressed(std::string_view frame, std::size_t most_bytes) {
    // The two values that stand for a failure are larger than any size.
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > most_bytes) {
        return std::nullopt;
    }
    std::string contents(static_cast<std::size_t>(size), '\0');
    if (ZSTD_decompress(contents.data(), contents.size(), frame.data(), frame.size()) != size) {
        return std::nullopt;
    }
    return contents;
}

}  // namespace parlor
