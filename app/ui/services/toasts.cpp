#include "app/ui/services/toasts.hpp"

#include "app/console/output.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/text.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

void Toasts::show(const std::string& message) {
    constexpr Seconds to_notice{1.6};
    constexpr Seconds to_read_a_letter{0.05};
    constexpr std::size_t longest = 400;
    text_ = capitalized(message.substr(0, character_start(message, longest)));
    end_ = clock_.now() + to_notice;
    for (std::size_t byte = 0; byte < text_.size(); ++byte) {
        end_ += character_start(text_, byte) == byte ? to_read_a_letter : Seconds{0};
    }
    clock_.redraw();
}

void Toasts::warn(const std::string& message) {
    constexpr Seconds quiet_time{60};
    if (message == last_warning_ && clock_.now() < last_warning_time_ + quiet_time) {
        return;
    }
    last_warning_ = message;
    last_warning_time_ = clock_.now();
    print_message(message);
    show(message);
}

void Toasts::draw(const Ui& ui, const Rect& area) {
    constexpr Seconds fade{0.2};
    if (text_.empty() || clock_.now() >= end_) {
        text_.clear();
        return;
    }
    draw_toast(ui, area, text_, 1 - progress(clock_.now(), end_ - fade, fade));
    clock_.redraw_at(end_ - fade);
}

}  // namespace parlor::app::ui
