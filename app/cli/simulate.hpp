#pragma once

#include "app/cli/command.hpp"

namespace parlor {

[[nodiscard]] Command add_simulate_command(CLI::App& program);

}  // namespace parlor
