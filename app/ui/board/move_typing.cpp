#include "app/ui/board/move_typing.hpp"

#include <utility>

#include "app/session/typed_move.hpp"
#include "engine/core/error.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

bool ends_typed_move(const Key& key) {
    return key == Key{SDLK_SPACE} || key == Key{SDLK_RETURN};
}

/// Zero for a key that has no place in a move.
char character_in_move(SDL_Keycode code) {
    if ((code >= SDLK_0 && code <= SDLK_9) || (code >= SDLK_a && code <= SDLK_j) ||
        code == SDLK_x || code == SDLK_MINUS) {
        return static_cast<char>(code);
    }
    return code == SDLK_SEMICOLON || code == SDLK_COLON ? ':' : '\0';
}

}  // namespace

void MoveTyping::clear() {
    text_.clear();
    is_ended_ = false;
}

bool MoveTyping::skips_separator(const Key& key) {
    if (key == Key{SDLK_PERIOD}) {
        return expects_separator_;
    }
    return std::exchange(expects_separator_, false) && ends_typed_move(key);
}

bool MoveTyping::press(const Key& key) {
    constexpr std::size_t longest_move = 40;
    const bool is_number = key.code >= SDLK_0 && key.code <= SDLK_9;
    if (key != Key{key.code} || !(is_shown() || is_number)) {
        return false;
    }
    if (const char typed = character_in_move(key.code); typed != '\0') {
        text_.append(text_.size() < longest_move ? 1 : 0, typed);
    } else if (ends_typed_move(key)) {
        is_ended_ = !text_.empty();
    } else if (key.code == SDLK_BACKSPACE && !text_.empty()) {
        // What is left must not be played just because it happens to be a move.
        text_.pop_back();
        has_changed_ = false;
        return true;
    } else if (key.code == SDLK_PERIOD) {
        // What came before it was the move's number.
        clear();
        expects_separator_ = true;
    } else if (key.code == SDLK_ESCAPE) {
        is_open_ = is_open_ && !text_.empty();
        clear();
    } else {
        return false;
    }
    has_changed_ = true;
    return true;
}

Reaction MoveTyping::take(const State& state) {
    if (!std::exchange(has_changed_, false) || text_.empty()) {
        return {};
    }
    Reaction reaction{.redraws = true};
    try {
        reaction.move = is_ended_ ? std::optional{read_typed_move(state, text_)}
                                  : finished_typed_move(state, text_);
    } catch (const InputError& error) {
        reaction.refusal = error.what();
    }
    if (reaction.move || is_ended_) {
        expects_separator_ = !is_ended_;
        clear();
    }
    return reaction;
}

void MoveTyping::draw(const Ui& ui, Rect board) const {
    if (!is_shown()) {
        return;
    }
    const std::string shown = text_.empty() ? tr("Type a move") : text_;
    const TextStyle style = (text_.empty() ? ui.small() : ui.body().bold()).aligned(Align::Centre);
    const float width = std::min(
        board.width, std::max(ui.px(56), ui.canvas().fonts().width(shown, style) + ui.px(24)));
    const RoundedRect box{
        Rect::around(board.cut_bottom(ui.px(28)).centre(), width, ui.px(28)).snapped(), ui.px(8)};
    ui.canvas().fill(box, ui.theme().raised);
    ui.canvas().fill(Outline{box, ui.px(2)}, ui.theme().accent);
    ui.canvas().text(shown, box.rect, style);
}

}  // namespace parlor::app::ui
