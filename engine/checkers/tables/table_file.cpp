#include "engine/checkers/tables/table_file.hpp"

#include <cerrno>
#include <fstream>
#include <memory>

#include <zstd.h>

#include "engine/core/atomic_file.hpp"
#include "engine/core/error.hpp"

namespace parlor::checkers::endgame {
namespace {

namespace fs = std::filesystem;

constexpr int table_format_version = 1;

std::string heading_of(const Material& material) {
    return fmt::format("parlor-verdicts {} {}\n", table_format_version, file_name(material));
}

[[noreturn]] void refuse(const fs::path& path, std::string_view cause) {
    throw InputError{tr("cannot use the endgame table {file}: {cause}",
                        {{"file", path.string()}, {"cause", cause}})};
}

std::string bytes_of(const fs::path& path, std::size_t most) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error || size > most) {
        refuse(path, error ? error.message() : tr("it is too large"));
    }
    std::string bytes(size, '\0');
    if (!std::ifstream{path, std::ios::binary}.read(bytes.data(), std::ssize(bytes))) {
        refuse(path, tr("it cannot be read"));
    }
    return bytes;
}

std::string unpacked(const fs::path& path, std::size_t most) {
    const std::string frame = bytes_of(path, ZSTD_compressBound(most));
    // The two values that stand for a failure are larger than any size.
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > most) {
        refuse(path, tr("it does not start as a table does"));
    }
    std::string contents(size, '\0');
    const std::size_t result = ZSTD_decompress(contents.data(), size, frame.data(), frame.size());
    if (ZSTD_isError(result) != 0) {
        refuse(path, tr("it is damaged ({cause})", {{"cause", ZSTD_getErrorName(result)}}));
    }
    return contents;
}

std::string packed(const std::string& contents) {
    constexpr int level = 12;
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

}  // namespace

std::string file_name(const Material& material) {
    return fmt::format("{}m{}k-{}m{}k.wdl", material.mover.men, material.mover.kings,
                       material.waiter.men, material.waiter.kings);
}

RunTable read_table(const fs::path& folder, const Material& material) {
    const fs::path path = folder / file_name(material);
    const std::string heading = heading_of(material);
    std::string contents = unpacked(path, heading.size() + material.size());
    if (!contents.starts_with(heading)) {
        refuse(path, tr("it is another table, or from another version of Parlor"));
    }
    contents.erase(0, heading.size());
    std::optional<RunTable> table = RunTable::of(std::move(contents), material.size());
    if (!table) {
        refuse(path, tr("it holds the wrong number of positions"));
    }
    return *std::move(table);
}

std::optional<std::string> table_error(const fs::path& folder, const Material& material) {
    try {
        std::ignore = read_table(folder, material);
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

void write_table(const fs::path& folder, const Material& material, const std::string& runs) {
    const std::string frame = packed(heading_of(material) + runs);
    const fs::path path = folder / file_name(material);
    const AtomicFile table{path};
    std::ofstream file{table.temporary_path(), std::ios::binary};
    file << frame;
    file.close();
    if (!file) {
        throw write_error(path, {errno != 0 ? errno : EIO, std::generic_category()});
    }
    table.commit();
}

}  // namespace parlor::checkers::endgame
