#include "app/cli/convert.hpp"

#include <cstdio>

#include "app/cli/open_with_progress.hpp"
#include "app/storage/conversion.hpp"
#include "app/storage/files.hpp"
#include "engine/core/text.hpp"

namespace parlor {
namespace {

struct ConvertFlags {
    std::string input;
    std::string output;
    std::optional<std::string> game;
    std::optional<std::string> ply;
    std::optional<std::string> size;
};

std::optional<std::size_t> count_flag(const std::optional<std::string>& text, std::string_view name,
                                      std::int64_t min, std::int64_t max = 1'000'000'000) {
    if (!text) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(read_integer(*text, name, min, max));
}

Conversion conversion_of(const ConvertFlags& flags) {
    Conversion conversion{.output = flags.output,
                          .game = count_flag(flags.game, "--game", 1),
                          .ply = count_flag(flags.ply, "--ply", 0),
                          .size = count_flag(flags.size, "--size", 100, 4000)};
    check_conversion(conversion, catalog());
    return conversion;
}

ExitCode run_conversion(const ConvertFlags& flags) {
    const Conversion conversion = as_usage([&] { return conversion_of(flags); });
    if (std::error_code missing; std::filesystem::equivalent(flags.input, flags.output, missing)) {
        throw UsageError{"{} is the input too; give the output another name", flags.output};
    }
    const Converted converted = convert(open_with_progress(flags.input), conversion);
    write_atomically(conversion.output, converted.bytes);
    for (const std::string& remark : converted.remarks) {
        fmt::print(stderr, "parlor: {}\n", remark);
    }
    return ExitCode::Done;
}

}  // namespace

Command add_convert_command(CLI::App& program) {
    CLI::App* const flags =
        program.add_subcommand("convert", "Write games as PDN, a record or a PNG diagram");
    const auto given = std::make_shared<ConvertFlags>();
    flags->add_option("IN", given->input, "A record or a PDN file")->required()->type_name("");
    flags->add_option("OUT", given->output, "Ends in .pdn, .json or .png")
        ->required()
        ->type_name("");
    flags->add_option("--game", given->game, "Take only this game, counting from 1")
        ->type_name("N");
    flags->add_option("--ply", given->ply, "Stop after this many moves; 0 is the start")
        ->type_name("N");
    flags->add_option("--size", given->size, "A picture's longer side, 100 to 4000; default 800")
        ->type_name("PIXELS");
    return {flags, [given] { return run_conversion(*given); }};
}

}  // namespace parlor
