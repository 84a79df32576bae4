#include <cstdio>

#include "app/cli/commands.hpp"
#include "app/cli/encoding_flag.hpp"
#include "app/cli/open_with_progress.hpp"
#include "app/cli/rules_flag.hpp"
#include "app/console/interruption.hpp"
#include "app/console/output.hpp"
#include "app/console/printable.hpp"
#include "app/console/progress_line.hpp"
#include "app/export/file_formats.hpp"
#include "app/platform/durable_file.hpp"
#include "app/platform/files.hpp"
#include "app/review/reviewed_game.hpp"
#include "app/session/annotation.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::cli {
namespace {

struct ReviewFlags {
    std::string file;
    std::optional<std::string> game;
    std::optional<std::string> output;
    ReadingChoices reading;
    bool is_deep = false;
    bool as_json = false;
};

/// Reviews the games of a file one by one, and prints each as it is done.
class FileReview {
public:
    explicit FileReview(const ReviewFlags& flags)
        : flags_{flags}, document_{open_with_progress(flags.file, flags.reading)} {
        print_reading_warnings(document_);
        end_ = document_.collection ? document_.collection->size() : 1;
        if (flags.game) {
            end_ = static_cast<std::size_t>(as_usage([&] {
                return read_integer(*flags.game, "--game", 1, static_cast<std::int64_t>(end_));
            }));
            first_ = end_ - 1;
        }
        const bool may_be_record =
            end_ - first_ == 1 && flags.output && ending_of(*flags.output) == record_ending;
        if (flags.output && !may_be_record && !is_notation_file(*document_.entry, *flags.output)) {
            throw UsageError{
                tr("--out must end in {ending}", {{"ending", usual_ending(*document_.entry)}})};
        }
    }

    ExitCode run() {
        const Interruption interruption;
        std::size_t game = first_;
        while (game < end_ && take(game, interruption.token())) {
            ++game;
        }
        if (flags_.as_json && (end_ - first_ > 1 || !reports_.empty())) {
            print_report(to_text(end_ - first_ > 1 ? Json{{"games", reports_}} : reports_.front()));
        }
        if (flags_.output && !annotated_.empty()) {
            remove_stale_temporaries_beside(*flags_.output);
            write_atomically(*flags_.output, annotated_);
        }
        if (game < end_) {
            print_message(tr("stopped at game {number}", {{"number", game + 1}}));
        }
        return game < end_ || has_fault_ ? ExitCode::Failure : ExitCode::Done;
    }

private:
    /// Returns false if it was stopped.
    bool take(std::size_t game, const std::stop_token& stop) {
        const Collection* const games = document_.collection.get();
        if (const ParseError* const fault =
                games != nullptr ? games->summary(game).fault : nullptr) {
            print_message(
                tr("not reviewed: {error}", {{"error", describe_parse_error(game, *fault)}}));
            has_fault_ = true;
            if (flags_.output && ending_of(*flags_.output) != record_ending) {
                annotated_ +=
                    fmt::format("{}{}\n", annotated_.empty() ? "" : "\n", games->text_of(game));
            }
            return true;
        }
        const ReviewedGame reviewed = review(game, stop);
        if (stop.stop_requested()) {
            return false;
        }
        if (flags_.as_json) {
            reports_.push_back(reviewed.json());
            reports_.back()["game"] = game + 1;
        } else {
            for (const std::string& line : reviewed.report(game + 1)) {
                fmt::print("{}\n", printable(line));
            }
            std::fflush(stdout);
        }
        if (flags_.output) {
            annotated_ +=
                (annotated_.empty() ? "" : "\n") + bytes_for(reviewed.annotated(), *flags_.output);
        }
        return true;
    }

    [[nodiscard]] ReviewedGame review(std::size_t game, const std::stop_token& stop) const {
        double done = 0;
        ProgressLine line{[&] {
            const double share =
                (static_cast<double>(game - first_) + done) / static_cast<double>(end_ - first_);
            return tr("Reviewing game {number} {progress}",
                      {{"number", game + 1}, {"progress", progress_bar_with_percent(share)}});
        }};
        const auto show = [&](const Review& so_far) {
            done = so_far.progress;
            line.update();
        };
        return {document_.record
                    ? *document_.record
                    : record_of(*document_.entry,
                                document_.collection->transcript_with_surroundings(game)),
                {flags_.is_deep, spare_core_count(), stop, show}};
    }

    const ReviewFlags& flags_;
    Document document_;
    std::size_t first_ = 0;
    std::size_t end_ = 0;
    std::vector<Json> reports_;
    std::string annotated_;
    bool has_fault_ = false;
};

ExitCode run_review(const ReviewFlags& flags) {
    if (flags.output && is_same_file(flags.file, *flags.output)) {
        throw UsageError{
            tr("{file} is the input too; give the output another name", {{"file", *flags.output}})};
    }
    if (flags.output &&
        !is_directory(absolute(std::filesystem::path{*flags.output}).parent_path())) {
        throw InputError{tr("the folder of {file} does not exist", {{"file", *flags.output}})};
    }
    FileReview review{flags};
    if (!flags.as_json) {
        return review.run();
    }
    // The reasons are put into words during the review, and a program reads them.
    const EnglishScope english;
    return review.run();
}

}  // namespace

Command add_review_command(CLI::App& program) {
    CLI::App* const flags =
        program.add_subcommand("review", tr("Find the faults and the turning point of each game"));
    const auto given = std::make_shared<ReviewFlags>();
    flags->add_option("FILE", given->file, tr("A record or a PDN file"))->required()->type_name("");
    flags->add_option("--game", given->game, tr("Take only this game, counting from 1"))
        ->type_name("N");
    flags->add_flag("--deep", given->is_deep, tr("Search eight times as long"));
    flags->add_flag("--json", given->as_json, tr("Print the report as JSON"));
    flags
        ->add_option("--out", given->output,
                     tr("Write the games with the review's marks, words and lines"))
        ->type_name("FILE");
    add_encoding_flag(*flags, given->reading.encoding);
    add_rules_flag(*flags, given->reading.rules.named);
    return {flags, [given] { return run_review(*given); }};
}

}  // namespace parlor::app::cli
