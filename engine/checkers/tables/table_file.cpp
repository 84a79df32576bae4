#include "engine/checkers/tables/table_file.hpp"

#include <fstream>

#include "engine/checkers/tables/packed_file.hpp"
#include "engine/core/compression.hpp"
#include "engine/core/error.hpp"

namespace parlor::checkers::endgame {
namespace {

namespace fs = std::filesystem;

constexpr int table_format_version = 1;

std::string heading_of(const Material& material, RuleSet set) {
    return fmt::format("parlor-verdicts {} {}\n", table_format_version,
                       file_name_under(material, set));
}

std::string bytes_of(const fs::path& path, std::size_t most) {
    const std::uintmax_t size = table_file_size(path);
    if (size > most) {
        refuse_table(path, tr("it is too large"));
    }
    std::string bytes(size, '\0');
    if (!std::ifstream{path, std::ios::binary}.read(bytes.data(), std::ssize(bytes))) {
        refuse_table(path, tr("it cannot be read"));
    }
    return bytes;
}

}  // namespace

std::string file_name_under(const Material& material, RuleSet set) {
    const std::string folder =
        set == RuleSet::English ? "" : fmt::format("{}/", rules_of(set).name);
    return fmt::format("{}{}m{}k-{}m{}k.wdl", folder, material.mover.men, material.mover.kings,
                       material.waiter.men, material.waiter.kings);
}

RunTable read_table_under(const fs::path& folder, const Material& material, RuleSet set) {
    const fs::path path = folder / file_name_under(material, set);
    const std::string heading = heading_of(material, set);
    const std::size_t most = heading.size() + material.size_on(ranks_under(set));
    std::string contents = unpacked(path, bytes_of(path, 2 * most), most);
    if (!contents.starts_with(heading)) {
        refuse_table(path, tr("it is another table, or from another version of Parlor"));
    }
    contents.erase(0, heading.size());
    std::optional<RunTable> table =
        RunTable::of(std::move(contents), material.size_on(ranks_under(set)));
    if (!table) {
        refuse_table(path, tr("it holds the wrong number of positions"));
    }
    return *std::move(table);
}

std::optional<std::string> table_error(const fs::path& folder, const Material& material,
                                       RuleSet set) {
    try {
        std::ignore = read_table_under(folder, material, set);
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

void write_table_under(const fs::path& folder, const Material& material, const std::string& runs,
                       RuleSet set) {
    constexpr int level = 12;
    write_table_file(folder / file_name_under(material, set),
                     compressed(heading_of(material, set) + runs, level));
}

}  // namespace parlor::checkers::endgame
