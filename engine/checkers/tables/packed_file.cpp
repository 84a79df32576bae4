#include "engine/checkers/tables/packed_file.hpp"

#include <cerrno>
#include <fstream>

#include <zstd.h>

#include "engine/core/atomic_file.hpp"
#include "engine/core/error.hpp"

namespace parlor::checkers::endgame {

void refuse_table(const std::filesystem::path& path, std::string_view cause) {
    throw InputError{tr("cannot use the endgame table {file}: {cause}",
                        {{"file", path.string()}, {"cause", cause}})};
}

std::uintmax_t table_file_size(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = file_size(path, error);
    if (error) {
        refuse_table(path, error.message());
    }
    return size;
}

std::string unpacked(const std::filesystem::path& path, std::string_view frame, std::size_t most) {
    // The two values that stand for a failure are larger than any size.
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > most) {
        refuse_table(path, tr("it does not start as a table does"));
    }
    std::string contents(size, '\0');
    const std::size_t result = ZSTD_decompress(contents.data(), size, frame.data(), frame.size());
    if (ZSTD_isError(result) != 0) {
        refuse_table(path, tr("it is damaged ({cause})", {{"cause", ZSTD_getErrorName(result)}}));
    }
    return contents;
}

void make_table_folder(const std::filesystem::path& folder) {
    if (folder.empty()) {
        throw InputError{tr("there is no home folder to keep the tables in")};
    }
    make_folder(folder);
}

void write_table_file(const std::filesystem::path& path, std::string_view bytes) {
    make_table_folder(path.parent_path());
    const AtomicFile table{path};
    std::ofstream file{table.temporary_path(), std::ios::binary};
    file << bytes;
    file.close();
    if (!file) {
        throw write_error(path, {errno != 0 ? errno : EIO, std::generic_category()});
    }
    table.commit();
}

}  // namespace parlor::checkers::endgame
