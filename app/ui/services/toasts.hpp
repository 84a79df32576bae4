#pragma once

#include <string>

#include "app/storage/stored_file.hpp"
#include "app/ui/services/frame_clock.hpp"
#include "render/widgets/ui.hpp"

namespace parlor::app::ui {

/// The short message that shows over the board for a moment.
class Toasts {
public:
    explicit Toasts(FrameClock& clock) : clock_{clock} {}

    void show(const std::string& message);
    /// Also prints it to standard error. The same warning is repeated at most once a minute.
    void warn(const std::string& message);
    [[nodiscard]] Warn warner() {
        return [this](const std::string& message) { warn(message); };
    }
    void dismiss() { text_.clear(); }

    [[nodiscard]] const std::string& text() const { return text_; }
    void draw(const Ui& ui, const Rect& area);

private:
    FrameClock& clock_;
    std::string text_;
    Seconds end_{0};
    std::string last_warning_;
    Seconds last_warning_time_{0};
};

}  // namespace parlor::app::ui
