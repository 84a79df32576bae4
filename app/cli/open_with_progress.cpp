#include "app/cli/open_with_progress.hpp"

#include "app/console/output.hpp"
#include "app/console/progress_line.hpp"
#include "app/platform/folders.hpp"
#include "app/storage/own_rules.hpp"

namespace parlor::app::cli {

void print_reading_warnings(const Document& document) {
    if (document.collection) {
        for (const std::string& doubt : document.collection->doubts()) {
            print_message(doubt);
        }
    }
    if (!document.is_encoding_named && !document.encoding.starts_with("UTF")) {
        print_message(tr("read {file} as {encoding}; --encoding NAME chooses another",
                         {{"file", document.path.string()}, {"encoding", document.encoding}}));
    }
    print_detected_rules(document);
}

void print_detected_rules(const Document& document) {
    if (document.should_mention_rules) {
        print_message(
            tr("read {file} under {rules} rules; --rules NAME chooses others",
               {{"file", document.path.string()}, {"rules", assumed_rules_label(document)}}));
    }
}

ReadingChoices with_own_rules(ReadingChoices choices) {
    choices.rules.preferred =
        rules_played_last(Library{Folders::of_user().data, catalog()}, catalog());
    return choices;
}

Document open_with_progress(const std::filesystem::path& path, const ReadingChoices& choices) {
    double done = 0;
    ProgressLine line{
        [&] { return tr("Reading {progress}", {{"progress", progress_bar_with_percent(done)}}); }};
    const auto on_progress = [&](double fraction) {
        done = fraction;
        line.update();
    };
    return open_document(path, catalog(), with_own_rules(choices), on_progress, {},
                         Frontend::Protocol);
}

}  // namespace parlor::app::cli
