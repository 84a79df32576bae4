#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

namespace parlor::app {

/// "[####......]", for a `fraction` from 0 to 1.
[[nodiscard]] std::string progress_bar(double fraction);

/// The bar and then "40%".
[[nodiscard]] std::string progress_bar_with_percent(double fraction);

/// Keeps one line of standard error up to date, if that is a terminal, and erases it at the end.
class ProgressLine {
public:
    explicit ProgressLine(std::function<std::string()> text);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { erase(); }

    /// Cheap enough to call at every step.
    void update();
    /// Prints a message that stays, on a terminal or not.
    void print_above(std::string_view message);

private:
    void erase() const;

    std::function<std::string()> text_;
    bool is_shown_;
    std::chrono::steady_clock::time_point next_update_;
};

}  // namespace parlor::app
