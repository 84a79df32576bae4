#include <cstdio>

#include "app/cli/commands.hpp"
#include "app/cli/encoding_flag.hpp"
#include "app/cli/open_with_progress.hpp"
#include "app/cli/rules_flag.hpp"
#include "app/cli/speed_flag.hpp"
#include "app/console/interruption.hpp"
#include "app/console/output.hpp"
#include "app/console/printable.hpp"
#include "app/console/progress_line.hpp"
#include "app/export/conversion.hpp"
#include "app/export/file_formats.hpp"
#include "app/export/video_export.hpp"
#include "app/platform/durable_file.hpp"
#include "app/platform/files.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::cli {
namespace {

struct ConvertFlags {
    std::string input;
    std::string output;
    std::optional<std::string> game;
    std::optional<std::string> ply;
    std::optional<std::string> size;
    std::optional<std::string> speed;
    ReadingChoices reading;
    bool is_plain = false;
    render::DiagramStyle diagram;

    [[nodiscard]] bool is_for_video() const { return ending_of(output) == video_ending; }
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
                          .size = count_flag(flags.size, "--size", 100, 4000),
                          .is_plain = flags.is_plain,
                          .diagram = flags.diagram};
    // An argument may hold any bytes, and an SVG file only UTF-8.
    conversion.diagram.caption = printable(flags.diagram.caption);
    check_conversion(conversion, catalog());
    if (flags.is_for_video()) {
        // A video is filmed from the record that the same flags would give.
        conversion.output.replace_extension(".json");
    } else if (flags.speed) {
        throw InputError{tr("--speed is only for an .mp4 video")};
    }
    return conversion;
}

void write_video(const Record& record, const std::string& path, Speed speed,
                 std::optional<std::size_t> size) {
    double done = 0;
    ProgressLine line{
        [&] { return tr("Filming {progress}", {{"progress", progress_bar_with_percent(done)}}); }};
    const Interruption interruption;
    VideoPlan plan{.speed = speed.factor, .stop = interruption.token()};
    plan.longer_side = size ? static_cast<int>(*size) : plan.longer_side;
    plan.on_progress = [&](double share) {
        done = share;
        line.update();
    };
    export_video(record, path, plan);
}

ExitCode run_conversion(const ConvertFlags& flags) {
    const Conversion conversion = as_usage([&] { return conversion_of(flags); });
    const Speed speed = speed_named(flags.speed.value_or("normal"));
    if (is_same_file(flags.input, flags.output)) {
        throw UsageError{
            tr("{file} is the input too; give the output another name", {{"file", flags.output}})};
    }
    const Document document = open_with_progress(flags.input, flags.reading);
    print_reading_warnings(document);
    const Converted converted = convert(document, conversion);
    remove_stale_temporaries_beside(flags.output);
    if (flags.is_for_video()) {
        write_video(record_from_json(converted.bytes, catalog()), flags.output, speed,
                    conversion.size);
    } else {
        write_atomically(conversion.output, converted.bytes);
    }
    for (const std::string& remark : converted.remarks) {
        print_message(remark);
    }
    return ExitCode::Done;
}

}  // namespace

Command add_convert_command(CLI::App& program) {
    CLI::App* const flags = program.add_subcommand(
        "convert", tr("Write games as PDN, a record, a PNG or SVG diagram, or an MP4 video"));
    const auto given = std::make_shared<ConvertFlags>();
    flags->add_option("IN", given->input, tr("A record or a PDN file"))->required()->type_name("");
    flags->add_option("OUT", given->output, tr("Ends in .pdn, .json, .png, .svg or .mp4"))
        ->required()
        ->type_name("");
    flags->add_option("--game", given->game, tr("Take only this game, counting from 1"))
        ->type_name("N");
    flags->add_option("--ply", given->ply, tr("Stop after this many moves; 0 is the start"))
        ->type_name("N");
    flags->add_option("--size", given->size, tr("The longer side, 100 to 4000; default 800"))
        ->type_name("PIXELS");
    flags->add_option("--speed", given->speed, tr("Of a video: slow, normal, fast or instant"))
        ->type_name("NAME");
    flags->add_flag("--print", given->diagram.is_monochrome,
                    tr("Draw a diagram in black and white"));
    flags->add_flag("--flip", given->diagram.is_flipped, tr("Turn a diagram's board round"));
    flags->add_option("--caption", given->diagram.caption, tr("Write this under a diagram"))
        ->type_name("TEXT");
    add_encoding_flag(*flags, given->reading.encoding);
    add_rules_flag(*flags, given->reading.rules.named);
    flags->add_flag("--plain", given->is_plain,
                    tr("Write PDN in ASCII and with variations as comments, for older programs"));
    return {flags, [given] { return run_conversion(*given); }};
}

}  // namespace parlor::app::cli
