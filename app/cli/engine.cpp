#include <iostream>

#include "app/cli/commands.hpp"
#include "app/hub/hub_server.hpp"
#include "app/protocol/server.hpp"
#include "app/session/record.hpp"

namespace parlor::app::cli {

Command add_engine_command(CLI::App& program) {
    CLI::App* const flags = program.add_subcommand(
        "engine", tr("Speak the engine protocol on standard input and output"));
    const auto seed = std::make_shared<std::string>("0");
    flags->add_option("--seed", *seed, tr("Seeds the players' random choices"))->type_name("N");
    const auto hub = std::make_shared<bool>(false);
    flags->add_flag("--hub", *hub, tr("Speak Hub 2 instead, for international draughts"));
    return {flags, [seed, hub] {
                const std::uint64_t number = as_usage([&] { return read_seed(*seed); });
                if (*hub) {
                    serve_hub(PARLOR_VERSION, number, std::cin, std::cout);
                } else {
                    serve_protocol(catalog(), number, std::cin, std::cout);
                }
                return ExitCode::Done;
            }};
}

}  // namespace parlor::app::cli
