#include "app/console/progress_line.hpp"

#include <fmt/format.h>

#include "app/console/escape_codes.hpp"
#include "app/console/output.hpp"
#include "app/console/printable.hpp"
#include "app/platform/standard_streams.hpp"

namespace parlor::app {

std::string progress_bar(double fraction) {
    constexpr int width = 30;
    const std::string filled(static_cast<std::size_t>(width * fraction), '#');
    return fmt::format("[{:.<{}}]", filled, width);
}

std::string progress_bar_with_percent(double fraction) {
    return fmt::format("{} {:.0f}%", progress_bar(fraction), 100 * fraction);
}

ProgressLine::ProgressLine(std::function<std::string()> text)
    : text_{std::move(text)}, is_shown_{supports_escape_codes(stderr)} {
    update();
}

void ProgressLine::update() {
    const auto now = std::chrono::steady_clock::now();
    if (is_shown_ && now >= next_update_) {
        write_to_standard_error(fmt::format("\r{}\x1b[K", printable(text_())));
        next_update_ = now + std::chrono::milliseconds{50};
    }
}

void ProgressLine::print_above(std::string_view message) {
    erase();
    print_message(message);
    next_update_ = {};
}

void ProgressLine::erase() const {
    if (is_shown_) {
        write_to_standard_error("\r\x1b[K");
    }
}

}  // namespace parlor::app
