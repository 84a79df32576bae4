#pragma once

#include "app/cli/command.hpp"

namespace parlor::app::cli {

[[nodiscard]] Command add_simulate_command(CLI::App& program);

}  // namespace parlor::app::cli
