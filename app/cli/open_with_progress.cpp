#include "app/cli/open_with_progress.hpp"

#include <cstdio>

#include <fmt/core.h>
#include <unistd.h>

namespace parlor {
namespace {

class ReadingBar {
public:
    ReadingBar() = default;
    ReadingBar(const ReadingBar&) = delete;
    ReadingBar& operator=(const ReadingBar&) = delete;
    ~ReadingBar() {
        if (percent_ > 0) {
            std::fputs("\r\033[K", stderr);
        }
    }

    void show(double fraction) {
        constexpr int width = 30;
        const int percent = static_cast<int>(100 * fraction);
        if (percent != percent_ && percent < 100) {
            percent_ = percent;
            const std::string done(static_cast<std::size_t>(percent * width / 100), '#');
            fmt::print(stderr, "\rReading [{:<{}}] {}%", done, width, percent);
        }
    }

private:
    int percent_ = 0;
};

}  // namespace

Document open_with_progress(const std::filesystem::path& path) {
    if (isatty(STDERR_FILENO) == 0) {
        return open_document(path, catalog());
    }
    ReadingBar bar;
    return open_document(path, catalog(), [&](double fraction) { bar.show(fraction); });
}

}  // namespace parlor
