#include "app/cli/open_with_progress.hpp"

#include <fmt/format.h>

#include "app/console/output.hpp"
#include "app/console/progress_line.hpp"

namespace parlor::app::cli {

void report_doubts(const Document& document) {
    if (document.collection) {
        for (const std::string& doubt : document.collection->doubts()) {
            print_message(doubt);
        }
    }
    if (!document.is_encoding_named && !document.encoding.starts_with("UTF")) {
        print_message(fmt::format("read {} as {}; --encoding NAME chooses another",
                                  document.path.string(), document.encoding));
    }
}

Document open_with_progress(const std::filesystem::path& path, const std::string& encoding) {
    double done = 0;
    ProgressLine line{
        [&] { return fmt::format("Reading {} {:.0f}%", progress_bar(done), 100 * done); }};
    const auto on_progress = [&](double fraction) {
        done = fraction;
        line.update();
    };
    return open_document(path, catalog(), encoding, on_progress, {}, Frontend::Protocol);
}

}  // namespace parlor::app::cli
