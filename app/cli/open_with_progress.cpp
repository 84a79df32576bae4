#include "app/cli/open_with_progress.hpp"

#include <fmt/core.h>

#include "app/terminal/progress_line.hpp"

namespace parlor {

Document open_with_progress(const std::filesystem::path& path) {
    constexpr int width = 30;
    double done = 0;
    ProgressLine line{[&] {
        const std::string bar(static_cast<std::size_t>(done * width), '#');
        return fmt::format("Reading [{:<{}}] {:.0f}%", bar, width, 100 * done);
    }};
    const auto on_progress = [&](double fraction) {
        done = fraction;
        line.update();
    };
    return open_document(path, catalog(), on_progress, {}, Venue::Protocol);
}

}  // namespace parlor
