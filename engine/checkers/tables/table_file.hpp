#pragma once

#include <filesystem>
#include <string>

#include "engine/checkers/tables/material.hpp"
#include "engine/checkers/tables/run_table.hpp"

// A table's file is one Zstandard frame, with a checksum, that holds a line of heading and then the
// runs. Every failure here is an InputError that names the file and the cause.
namespace parlor::checkers::endgame {

/// "2m1k-0m2k.wdl" is two men and a king, to move, against two kings. Each rule set but
/// English has a folder, as in "russian/2m1k-0m2k.wdl".
[[nodiscard]] std::string file_name_under(const Material& material, RuleSet set);

[[nodiscard]] RunTable read_table_under(const std::filesystem::path& folder,
                                        const Material& material, RuleSet set);

/// Why `read_table` would fail, if it would.
[[nodiscard]] std::optional<std::string> table_error(const std::filesystem::path& folder,
                                                     const Material& material,
                                                     RuleSet set = RuleSet::English);

/// The file appears whole or not at all.
void write_table_under(const std::filesystem::path& folder, const Material& material,
                       const std::string& runs, RuleSet set);

// The same three for English rules.
[[nodiscard]] inline std::string file_name(const Material& material) {
    return file_name_under(material, RuleSet::English);
}
[[nodiscard]] inline RunTable read_table(const std::filesystem::path& folder,
                                         const Material& material) {
    return read_table_under(folder, material, RuleSet::English);
}
inline void write_table(const std::filesystem::path& folder, const Material& material,
                        const std::string& runs) {
    write_table_under(folder, material, runs, RuleSet::English);
}

// The names of version 0.1.
[[deprecated("use table_error")]] inline std::optional<std::string> fault_in(
    const std::filesystem::path& folder, const Material& material) {
    return table_error(folder, material);
}

}  // namespace parlor::checkers::endgame
