#pragma once

#include "app/cli/command.hpp"

namespace parlor::app::cli {

[[nodiscard]] Command add_convert_command(CLI::App& program);

}  // namespace parlor::app::cli
