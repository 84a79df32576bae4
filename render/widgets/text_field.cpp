#include "render/widgets/text_field.hpp"

#include <utility>

#include "engine/core/encoding.hpp"

namespace parlor::render {

TextField::TextField(std::string text, Kind kind)
    : text_{std::move(text)}, kind_{kind}, cursor_{text_.size()} {}

void TextField::set_text(std::string text) {
    *this = TextField{std::move(text), kind_};
}

bool TextField::insert(std::string_view typed) {
    if (is_all_selected_) {
        set_text("");
    }
    std::string clean;
    for (const char c : typed) {
        const bool is_control = static_cast<unsigned char>(c) < ' ';
        if (c != '\r') {
            clean += is_control && (c != '\n' || kind_ == Kind::Line) ? ' ' : c;
        }
    }
    const std::size_t room = most_bytes - std::min(most_bytes, text_.size());
    const std::size_t fitting = character_start(clean, room);
    text_.insert(cursor_, clean, 0, fitting);
    cursor_ += fitting;
    return fitting == clean.size();
}

std::size_t TextField::neighbour(std::size_t place, int step) const {
    const std::size_t limit = step < 0 ? 0 : text_.size();
    while (place != limit) {
        place = step < 0 ? place - 1 : place + 1;
        if (character_start(text_, place) == place) {
            break;
        }
    }
    return place;
}

void TextField::erase_towards(int step) {
    const std::size_t other = neighbour(cursor_, step);
    const std::size_t first = std::min(cursor_, other);
    text_.erase(first, std::max(cursor_, other) - first);
    cursor_ = first;
}

bool TextField::edit(Edit edit) {
    const bool was_all_selected = std::exchange(is_all_selected_, edit == Edit::SelectAll);
    switch (edit) {
        case Edit::Left: cursor_ = was_all_selected ? 0 : neighbour(cursor_, -1); break;
        case Edit::Right: cursor_ = neighbour(cursor_, 1); break;
        case Edit::Home: cursor_ = 0; break;
        case Edit::End:
        case Edit::SelectAll: cursor_ = text_.size(); break;
        case Edit::Backspace:
        case Edit::Delete:
            was_all_selected ? set_text("") : erase_towards(edit == Edit::Delete ? 1 : -1);
            break;
        case Edit::Up:
        case Edit::Down: {
            const std::size_t from = cursor_line();
            const std::size_t to = edit == Edit::Up ? from - 1 : from + 1;
            if (to >= lines_.size()) {
                return false;
            }
            const std::size_t place = lines_[to].first + cursor_ - lines_[from].first;
            cursor_ = std::min({place, lines_[to].end, text_.size()});
            cursor_ = character_start(text_, cursor_);
        }
    }
    return true;
}

std::size_t TextField::cursor_line() const {
    const auto after = std::ranges::upper_bound(lines_, cursor_, {}, &Span::first);
    return after == lines_.begin() ? 0 : static_cast<std::size_t>(after - lines_.begin()) - 1;
}

std::string_view TextField::slice(std::size_t first, std::size_t end) const {
    return std::string_view{text_}.substr(std::min(first, text_.size()),
                                          end - std::min(first, end));
}

void TextField::lay_out(Fonts& fonts, const TextStyle& style, float width) {
    lines_.clear();
    if (kind_ == Kind::Line) {
        // Shows as much before the cursor as fits.
        std::size_t first = cursor_;
        while (first > 0 && fonts.width(slice(neighbour(first, -1), cursor_), style) < width) {
            first = neighbour(first, -1);
        }
        lines_.push_back({first, text_.size()});
        return;
    }
    std::size_t next = 0;
    for (const std::string& line : fonts.wrapped(text_, style, width)) {
        const std::size_t first = std::min(text_.find(line, next), text_.size());
        lines_.push_back({first, first + line.size()});
        next = first + line.size() +
               (slice(first + line.size(), text_.size()).starts_with('\n') ? 1 : 0);
    }
}

void TextField::place_cursor(Fonts& fonts, const TextStyle& style, Point offset) {
    const auto row = static_cast<std::size_t>(std::max(0.F, offset.y / style.line_height()));
    const Span line = lines_[std::min(row, lines_.size() - 1)];
    is_all_selected_ = false;
    cursor_ = std::min(line.first, text_.size());
    while (cursor_ < std::min(line.end, text_.size()) &&
           fonts.width(slice(line.first, cursor_), style) + style.size / 4 < offset.x) {
        cursor_ = neighbour(cursor_, 1);
    }
}

void TextField::draw(Ui& ui, const Rect& rect, const std::string& id,
                     std::string_view placeholder) {
    const Theme& theme = ui.theme();
    const TextStyle style = ui.body();
    Fonts& fonts = ui.canvas().fonts();
    const float pitch = style.line_height();
    const Rect inner =
        rect.inset(ui.px(12), kind_ == Kind::Line ? (rect.height - pitch) / 2 : ui.px(8));
    lay_out(fonts, style, inner.width);
    const float hidden = std::max(0.F, real(cursor_line() + 1) * pitch - inner.height);
    const Point origin = inner.corner() - Point{0, hidden};

    const auto click = [=, this, &fonts](Point at) { place_cursor(fonts, style, at - origin); };
    const bool is_focused =
        ui.add({.id = id, .rect = rect, .drag = click, .field = this}).is_focused;
    const RoundedRect box{rect, ui.px(8)};
    ui.canvas().fill(box, theme.table);
    ui.canvas().fill(Outline{box, ui.px(is_focused ? 2 : 1)},
                     is_focused ? theme.accent : theme.text.faded(0.2F));

    const Canvas canvas = ui.canvas().clipped(inner.inset(-ui.px(2)));
    if (text_.empty()) {
        canvas.text(placeholder, {origin.x + ui.px(4), origin.y, inner.width - ui.px(4), pitch},
                    style.in(theme.quiet_text));
    }
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        const std::string_view line = slice(lines_[i].first, lines_[i].end);
        const Rect row{origin.x, origin.y + real(i) * pitch, fonts.width(line, style), pitch};
        if (is_focused && is_all_selected_) {
            canvas.fill(row, theme.accent.faded(0.25F));
        }
        canvas.text(line, row, style);
        // A blinking cursor would keep an idle window awake.
        if (is_focused && i == cursor_line()) {
            const float x = row.x + fonts.width(slice(lines_[i].first, cursor_), style);
            canvas.fill(Rect{x, row.y, ui.px(2), pitch}, theme.accent);
        }
    }
}

}  // namespace parlor::render
