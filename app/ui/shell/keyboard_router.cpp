#include "app/ui/shell/keyboard_router.hpp"

#include <array>
#include <optional>
#include <utility>

#include "engine/core/translation.hpp"
#include "render/widgets/text_field.hpp"

namespace parlor::app::ui {
namespace {

std::optional<Cell> arrow_step(const Key& key) {
    switch (key.code) {
        case SDLK_LEFT: return Cell{-1, 0};
        case SDLK_RIGHT: return Cell{1, 0};
        case SDLK_UP: return Cell{0, -1};
        case SDLK_DOWN: return Cell{0, 1};
        default: return std::nullopt;
    }
}

/// The symbols that can be told from the key alone, for an SDL that gives no text outside a field.
std::string_view symbol_of(const Key& key, Uint16 modifiers) {
    if (key.control || (modifiers & (KMOD_RALT | KMOD_MODE)) != 0) {
        return "";
    }
    const bool is_shifted = (modifiers & KMOD_SHIFT) != 0;
    switch (key.code) {
        case SDLK_SLASH: return is_shifted ? "?" : "";
        case SDLK_EQUALS: return "+";
        case SDLK_PLUS: return is_shifted ? "" : "+";
        case SDLK_MINUS: return is_shifted ? "" : "-";
        default: return "";
    }
}

/// Which of the digits 1 to 9 a key is, counted from 0. Some layouts have the top row's digits
/// only with Shift, so that row goes by where its keys are.
std::optional<std::size_t> digit_index(const SDL_Keysym& pressed) {
    if (pressed.scancode >= SDL_SCANCODE_1 && pressed.scancode <= SDL_SCANCODE_9) {
        return static_cast<std::size_t>(pressed.scancode - SDL_SCANCODE_1);
    }
    const SDL_Keycode code = Key::of(pressed).code;
    if (code >= SDLK_1 && code <= SDLK_9) {
        return static_cast<std::size_t>(code - SDLK_1);
    }
    return std::nullopt;
}

}  // namespace

void KeyboardRouter::type_in(TextField& field, std::string_view text) {
    if (!field.insert(text)) {
        toasts_.show(tr("A field holds at most {limit} bytes, so the rest was left out",
                        {{"limit", TextField::most_bytes}}));
    }
    clock_.redraw();
}

void KeyboardRouter::on_text(std::string_view text) {
    if (TextField* const field = ui_.focused_field();
        std::exchange(was_key_typed_, true) && field != nullptr) {
        type_in(*field, text);
    }
    // Symbols are matched as text, because the keys that type them differ between layouts.
    if (!std::exchange(was_key_symbol_, false)) {
        on_symbol(text);
    }
}

void KeyboardRouter::on_symbol(std::string_view symbol) {
    if (overlays_.is_open()) {
        return;
    }
    if (symbol == "?") {
        actions_.run_shortcut({SDLK_QUESTION}, false);
    } else if (symbol == "+" || symbol == "=" || symbol == "-") {
        screens_.top().board().accept(
            {.kind = Input::Kind::Adjust, .step = {0, symbol == "-" ? -1 : 1}});
    }
}

void KeyboardRouter::on_key(const SDL_KeyboardEvent& event) {
    const Key key = Key::of(event.keysym);
    const bool is_repeat = event.repeat != 0;
    const auto digit = digit_index(event.keysym);
    // Only the left Alt counts, because the right one types symbols on many layouts.
    const bool has_alt = (event.keysym.mod & KMOD_LALT) != 0;
    if (has_alt && digit && !key.control && !is_repeat && !overlays_.is_open()) {
        actions_.switch_game(*digit);
    }
    if (has_alt || (is_repeat && key.code == SDLK_RETURN)) {
        return;
    }
    clock_.redraw();
    ui_.note_key();
    TextField* const field = ui_.focused_field();
    was_key_typed_ = field != nullptr;
    if (field == nullptr && !overlays_.is_open() && screens_.top().board().type(key)) {
        was_key_symbol_ = true;
        return;
    }
    const std::string_view symbol = symbol_of(key, event.keysym.mod);
    was_key_symbol_ = !symbol.empty() && !overlays_.is_open();
    if (was_key_symbol_) {
        on_symbol(symbol);
        return;
    }
    // These two work in a dialog too.
    if (key == Key{SDLK_q, true} || (key == Key{SDLK_v, true} && field == nullptr)) {
        actions_.run_shortcut(key, is_repeat);
        return;
    }
    // A held Delete would delete one game after another.
    if ((field != nullptr && edit_field(*field, event.keysym)) ||
        (is_repeat && key.code == SDLK_DELETE) ||
        (overlays_.is_open() && overlays_.current()->press(key))) {
        return;
    }
    if (key.code == SDLK_TAB) {
        ui_.move_focus((event.keysym.mod & KMOD_SHIFT) != 0 ? -1 : 1);
    } else if (!(overlays_.is_open() ? navigate_overlay(key) : navigate_board(key))) {
        actions_.run_shortcut(key, is_repeat);
    }
}

bool KeyboardRouter::edit_field(TextField& field, const SDL_Keysym& pressed) {
    using enum TextField::Edit;
    constexpr std::array<std::pair<Key, TextField::Edit>, 9> edits{{{{SDLK_LEFT}, Left},
                                                                    {{SDLK_RIGHT}, Right},
                                                                    {{SDLK_UP}, Up},
                                                                    {{SDLK_DOWN}, Down},
                                                                    {{SDLK_HOME}, Home},
                                                                    {{SDLK_END}, End},
                                                                    {{SDLK_BACKSPACE}, Backspace},
                                                                    {{SDLK_DELETE}, Delete},
                                                                    {{SDLK_a, true}, SelectAll}}};
    const Key key = Key::of(pressed);
    for (const auto& [editing_key, edit] : edits) {
        if (key == editing_key) {
            return field.edit(edit);
        }
    }
    if (key == Key{SDLK_v, true}) {
        type_in(field, platform_.text_to_paste());
    } else if (key == Key{SDLK_c, true}) {
        platform_.set_clipboard(field.text());
    } else if (key.code == SDLK_RETURN && (pressed.mod & KMOD_SHIFT) != 0) {
        type_in(field, "\n");
        return true;
    }
    // Letters and space are about to arrive as text, and are no shortcuts here.
    return key.code >= SDLK_SPACE && key.code < SDLK_SCANCODE_MASK;
}

bool KeyboardRouter::navigate_overlay(const Key& key) {
    if (const auto step = arrow_step(key)) {
        if (step->x == 0 || !ui_.adjust_focused(step->x)) {
            ui_.move_focus(step->x + step->y);
        }
    } else if (key.code == SDLK_RETURN) {
        ui_.activate_focused();
    } else if (key.code == SDLK_ESCAPE) {
        overlays_.close();
    }
    // Of the shortcuts, only these make sense behind a dialog.
    return key != Key{SDLK_q} && key != Key{SDLK_SPACE} && key != Key{SDLK_F11};
}

void KeyboardRouter::go_back() {
    const bool was_in_panel = ui_.focused() != nullptr;
    ui_.set_focus("");
    if (side_panel_.fold() || was_in_panel) {
        return;
    }
    BoardPresenter& board = screens_.top().board();
    const bool holds_piece = !board.view().selection().empty();
    if (!holds_piece && screens_.top().go_back()) {
        return;
    }
    if (holds_piece || screens_.is_at_game()) {
        board.accept({Input::Kind::Cancel});
    } else {
        screens_.return_to_game();
    }
}

bool KeyboardRouter::navigate_board(const Key& key) {
    BoardPresenter& board = screens_.top().board();
    if (const auto step = arrow_step(key)) {
        if (step->x == 0 || !ui_.adjust_focused(step->x)) {
            ui_.set_focus("");
            // Up, Down or Enter brings the cursor out, and then Left and Right move it too.
            if (step->x == 0 || board.view().has_cursor() || !screens_.top().step(step->x)) {
                board.accept({.kind = Input::Kind::Arrow, .step = *step});
            }
        }
    } else if (key.code == SDLK_RETURN) {
        if (!ui_.activate_focused()) {
            board.accept({Input::Kind::Confirm});
        }
    } else if (key.code == SDLK_ESCAPE) {
        go_back();
    } else if (key.code == SDLK_F10) {
        ui_.set_focus("menu");
        ui_.activate_focused();
    } else {
        return false;
    }
    return true;
}

}  // namespace parlor::app::ui
