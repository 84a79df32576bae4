#pragma once

#include <array>
#include <string>

#include "app/cli/command.hpp"
#include "app/storage/document.hpp"

namespace parlor::app::cli {

/// The usual spelling of a rule set that a file's games may have. Throws UsageError.
[[nodiscard]] inline std::string rules_of_file_named(const std::string& name) {
    const std::array options{rules_option_of_files(catalog())};
    const std::string& key = options.front().key;
    return as_usage(
        [&] { return resolve_options(options, {{key, name}}, Frontend::Protocol).at(key); });
}

/// Adds `--rules` to a command that reads a file. Its value is put in `rules` if it is given.
inline void add_rules_flag(CLI::App& flags, std::string& rules) {
    const auto store = [&rules](const std::string& name) { rules = rules_of_file_named(name); };
    flags
        .add_option_function<std::string>(
            "--rules", store, tr("Of games that do not name theirs; by default they are detected"))
        ->type_name("NAME");
}

}  // namespace parlor::app::cli
