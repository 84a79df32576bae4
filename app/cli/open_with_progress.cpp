#include "app/cli/open_with_progress.hpp"

#include <fmt/format.h>

#include "app/terminal/progress_line.hpp"

namespace parlor {

Document open_with_progress(const std::filesystem::path& path) {
    double done = 0;
    ProgressLine line{
        [&] { return fmt::format("Reading {} {:.0f}%", progress_bar(done), 100 * done); }};
    const auto on_progress = [&](double fraction) {
        done = fraction;
        line.update();
    };
    return open_document(path, catalog(), on_progress, {}, Venue::Protocol);
}

}  // namespace parlor
