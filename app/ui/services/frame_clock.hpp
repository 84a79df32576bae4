#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "app/ui/services/render_names.hpp"
#include "render/style/animation.hpp"

namespace parlor::app::ui {

/// The time as the window sees it, and when the next frame is wanted. The loop sleeps unless a
/// redraw has been asked for.
class FrameClock {
public:
    explicit FrameClock(std::function<void()> wake) : wake_{std::move(wake)} {}

    [[nodiscard]] Seconds now() const { return now_; }
    void advance_to(Seconds now) {
        now_ = now;
        if (next_redraw_ && now >= *next_redraw_) {
            next_redraw_.reset();
            redraw();
        }
    }

    void redraw() { ++changes_; }
    void redraw_at(Seconds time) { next_redraw_ = std::min(time, next_redraw_.value_or(time)); }
    /// A function that makes the loop run once more. It may be called from any thread.
    [[nodiscard]] const std::function<void()>& waker() const { return wake_; }

    [[nodiscard]] bool needs_redraw() const { return changes_ != changes_drawn_; }
    [[nodiscard]] std::optional<Seconds> next_redraw() const { return next_redraw_; }
    /// Goes up with every call of `redraw`.
    [[nodiscard]] std::uint64_t changes() const { return changes_; }
    void begin_frame() { changes_drawn_ = changes_; }

private:
    std::function<void()> wake_;
    Seconds now_{0};
    std::uint64_t changes_ = 1;
    std::uint64_t changes_drawn_ = 0;
    std::optional<Seconds> next_redraw_;
};

}  // namespace parlor::app::ui
