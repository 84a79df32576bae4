#pragma once

#include <string>

#include "app/cli/command.hpp"
#include "engine/core/charset.hpp"

namespace parlor::app::cli {

/// Adds `--encoding`, whose usual name is put in `encoding` if it is given.
inline void add_encoding_flag(CLI::App& flags, std::string& encoding) {
    const auto store = [&encoding](const std::string& name) {
        encoding = as_usage([&] { return charset::usual_name(name); });
    };
    flags
        .add_option_function<std::string>(
            "--encoding", store,
            tr("Of the file to read, such as windows-1251; by default it is detected"))
        ->type_name("NAME");
}

}  // namespace parlor::app::cli
