#include "app/ui/services/desk.hpp"

#include <utility>

#include "app/console/output.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

Desk::Desk(Platform host)
    : host_{std::move(host)},
      settings_file_{host_.folders.config.empty() ? host_.folders.config
                                                  : host_.folders.config / "settings.json"},
      io_{host_.wake} {
    settings_file_.load([this](std::string_view text) { settings_ = settings_from_json(text); },
                        warner());
    kept_settings_ = settings_;
}

Desk::~Desk() {
    io_.retry();
    io_.finish();
    advance_to(now_);
}

void Desk::advance_to(Seconds now) {
    now_ = now;
    closed_overlays_.clear();
    if (next_redraw_ && now >= *next_redraw_) {
        next_redraw_.reset();
        redraw();
    }
    for (const IoQueue::Report& report : io_.take_reports()) {
        if (report.is_failure) {
            warn(report.message);
        } else {
            toast(report.message);
        }
    }
}

void Desk::redraw_at(Seconds time) {
    next_redraw_ = std::min(time, next_redraw_.value_or(time));
}

Theme Desk::theme_for(const std::string& game) const {
    Theme theme = theme_named(settings_.theme);
    for (const auto& [key, color] : settings_.colors) {
        if (key.starts_with(game + '.') && Color::is_hex(color)) {
            theme.seat_colors[key.substr(game.size() + 1)] = Color::hex(color);
        }
    }
    return theme;
}

void Desk::change_settings(const std::function<void(Settings&)>& change) {
    change(settings_);
    change(kept_settings_);
    io_.add("settings", [file = settings_file_, text = to_json(kept_settings_)] {
        file.store(text);
        return "";
    });
    redraw();
}

void Desk::play(Sound sound) const {
    if (!settings_.is_muted && settings_.volume > 0) {
        host_.play(sound, real(settings_.volume) / full_volume);
    }
}

std::string Desk::text_to_paste() const {
    std::string text = host_.clipboard();
    // Under X11, SDL gives a text that is too large for it as an empty one.
    if (text.empty()) {
        throw InputError{
            "the clipboard has no text, or too much to paste. Save a large text as a file, and "
            "open that with Ctrl+O"};
    }
    return text;
}

void Desk::toast(const std::string& message) {
    constexpr Seconds to_notice{1.6};
    constexpr Seconds to_read_a_letter{0.05};
    constexpr std::size_t longest = 400;
    toast_ = capitalized(message.substr(0, character_start(message, longest)));
    toast_end_ = now_ + to_notice + to_read_a_letter * static_cast<double>(toast_.size());
    redraw();
}

void Desk::warn(const std::string& message) {
    constexpr Seconds patience{60};
    if (message == last_warning_ && now_ < last_warning_time_ + patience) {
        return;
    }
    last_warning_ = message;
    last_warning_time_ = now_;
    print_message(message);
    toast(message);
}

Warn Desk::warner() {
    return [this](const std::string& message) { warn(message); };
}

void Desk::draw_toast(const Ui& ui, const Rect& area) {
    constexpr Seconds fade{0.2};
    if (toast_.empty() || now_ >= toast_end_) {
        toast_.clear();
        return;
    }
    render::draw_toast(ui, area, toast_, 1 - progress(now_, toast_end_ - fade, fade));
    redraw_at(toast_end_ - fade);
}

void Desk::open(std::unique_ptr<Overlay> overlay) {
    if (auto old = std::exchange(overlay_, std::move(overlay))) {
        old->dismiss();
        closed_overlays_.push_back(std::move(old));
    }
    if (overlay_) {
        dismiss_toast();
    }
    ++overlay_changes_;
    redraw();
}

std::function<void()> Desk::overlay_closer() {
    return [this] { close_overlay(); };
}

}  // namespace parlor::app::ui
