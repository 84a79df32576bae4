// How the shell routes events: to the overlay first, then to the controls, then to the board.

#include <array>
#include <utility>

#include <fmt/format.h>

#include "app/ui/shell/shell.hpp"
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

/// The middle of the point that an event names, in pixels.
Point in_pixels(int x, int y, float pixels_a_point) {
    return Point{real(x) + 0.5F, real(y) + 0.5F} * pixels_a_point;
}

}  // namespace

void Shell::handle(const SDL_Event& event, Seconds now) {
    update(now);
    refresh_controls();
    guard([&] { route(event); });
    update(now);
}

void Shell::route(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: quit(); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: handle_button(event.button); break;
        case SDL_MOUSEMOTION:
            handle_motion(in_pixels(event.motion.x, event.motion.y, pixels_a_point_));
            break;
        case SDL_MOUSEWHEEL: handle_wheel(event.wheel.y); break;
        case SDL_KEYDOWN: handle_key(event.key); break;
        case SDL_TEXTINPUT: handle_text(event.text.text); break;
        // What an input method composes is not the text of the last key.
        case SDL_TEXTEDITING: was_key_typed_ = true; break;
        case SDL_DROPFILE:
        case SDL_DROPTEXT:
        case SDL_DROPCOMPLETE: handle_drop(event.drop); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) {
                handle_motion({-1, -1});
            } else if (event.window.event == SDL_WINDOWEVENT_EXPOSED) {
                desk_.redraw();
            }
            break;
        default: break;
    }
}

void Shell::handle_button(const SDL_MouseButtonEvent& button) {
    const Point at = in_pixels(button.x, button.y, pixels_a_point_);
    const bool is_press = button.type == SDL_MOUSEBUTTONDOWN;
    handle_motion(at);
    if (button.button == SDL_BUTTON_LEFT) {
        // On the release, so that nothing moves from under the finger.
        if (!is_press) {
            ui_.set_touched(button.which == SDL_TOUCH_MOUSEID);
        }
        if (!(is_press ? ui_.press(at) : ui_.release(at))) {
            screen().board().accept({is_press ? Input::Kind::Press : Input::Kind::Release, at});
        }
        desk_.redraw();
    } else if (button.button == SDL_BUTTON_RIGHT && is_press && desk_.overlay() == nullptr) {
        screen().board().accept({Input::Kind::Cycle, at});
    }
}

void Shell::handle_motion(Point at) {
    if (ui_.move_pointer(at, desk_.now())) {
        desk_.redraw();
    }
    screen().board().accept({Input::Kind::Motion, desk_.overlay() != nullptr ? Point{-1, -1} : at});
}

void Shell::handle_wheel(int step) {
    step = std::clamp(step, -1, 1);
    if (step != 0 && ui_.scroll(step)) {
        desk_.redraw();
    } else if (step != 0 && desk_.overlay() == nullptr) {
        screen().board().accept({.kind = Input::Kind::Adjust, .step = {0, step}});
    }
}

void Shell::handle_drop(const SDL_DropEvent& drop) {
    if (drop.type == SDL_DROPFILE) {
        file_actions_.open(drop.file);
    } else if (drop.type == SDL_DROPTEXT) {
        // SDL sends a text line by line.
        dropped_text_.append(drop.file).push_back('\n');
    } else if (!dropped_text_.empty()) {
        dropped_text_.pop_back();
        file_actions_.open_text(std::exchange(dropped_text_, ""), shown_kind());
    }
}

std::optional<Rect> Shell::focused_field_place() const {
    if (ui_.focused_field() == nullptr) {
        return std::nullopt;
    }
    const Rect pixels = ui_.focused()->rect;
    return Rect{pixels.x / pixels_a_point_, pixels.y / pixels_a_point_,
                pixels.width / pixels_a_point_, pixels.height / pixels_a_point_};
}

void Shell::type_in(TextField& field, std::string_view text) {
    if (!field.insert(text)) {
        desk_.toast(fmt::format("A field holds at most {} bytes, so the rest was left out",
                                TextField::most_bytes));
    }
    desk_.redraw();
}

void Shell::handle_text(std::string_view text) {
    if (TextField* const field = ui_.focused_field();
        std::exchange(was_key_typed_, true) && field != nullptr) {
        type_in(*field, text);
    }
    // Symbols are matched as text, because the keys that type them differ between layouts.
    if (!std::exchange(was_key_symbol_, false)) {
        handle_symbol(text);
    }
}

void Shell::handle_symbol(std::string_view symbol) {
    if (desk_.overlay() != nullptr) {
        return;
    }
    if (symbol == "?") {
        run_shortcut({SDLK_QUESTION}, false);
    } else if (symbol == "+" || symbol == "=" || symbol == "-") {
        screen().board().accept({.kind = Input::Kind::Adjust, .step = {0, symbol == "-" ? -1 : 1}});
    }
}

void Shell::handle_key(const SDL_KeyboardEvent& event) {
    const Key key = Key::of(event.keysym);
    const bool is_repeat = event.repeat != 0;
    if ((event.keysym.mod & KMOD_LALT) != 0 || (is_repeat && key.code == SDLK_RETURN)) {
        return;
    }
    desk_.redraw();
    ui_.note_key();
    TextField* const field = ui_.focused_field();
    was_key_typed_ = field != nullptr;
    const std::string_view symbol = symbol_of(key, event.keysym.mod);
    was_key_symbol_ = !symbol.empty() && desk_.overlay() == nullptr;
    if (was_key_symbol_) {
        handle_symbol(symbol);
        return;
    }
    if ((field != nullptr && steer_field(*field, event.keysym)) ||
        (desk_.overlay() != nullptr && desk_.overlay()->press(key))) {
        return;
    }
    if (key.code == SDLK_TAB) {
        ui_.move_focus((event.keysym.mod & KMOD_SHIFT) != 0 ? -1 : 1);
    } else if (!(desk_.overlay() != nullptr ? steer_overlay(key) : steer_board(key))) {
        run_shortcut(key, is_repeat);
    }
}

bool Shell::steer_field(TextField& field, const SDL_Keysym& pressed) {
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
        type_in(field, desk_.text_to_paste());
    } else if (key == Key{SDLK_c, true}) {
        desk_.host().set_clipboard(field.text());
    } else if (key.code == SDLK_RETURN && (pressed.mod & KMOD_SHIFT) != 0) {
        type_in(field, "\n");
        return true;
    }
    // Letters and space are about to arrive as text, and are no shortcuts here.
    return key.code >= SDLK_SPACE && key.code < SDLK_SCANCODE_MASK;
}

bool Shell::steer_overlay(const Key& key) {
    if (const auto step = arrow_step(key)) {
        if (step->x == 0 || !ui_.adjust_focused(step->x)) {
            ui_.move_focus(step->x + step->y);
        }
    } else if (key.code == SDLK_RETURN) {
        ui_.activate_focused();
    } else if (key.code == SDLK_ESCAPE) {
        desk_.close_overlay();
    }
    // Of the shortcuts, only these make sense behind a dialog.
    return key != Key{SDLK_q} && key != Key{SDLK_SPACE} && key != Key{SDLK_F11};
}

bool Shell::steer_board(const Key& key) {
    BoardPresenter& board = screen().board();
    if (const auto step = arrow_step(key)) {
        if (step->x == 0 || !ui_.adjust_focused(step->x)) {
            ui_.set_focus("");
            board.accept({.kind = Input::Kind::Arrow, .step = *step});
        }
    } else if (key.code == SDLK_RETURN) {
        if (!ui_.activate_focused()) {
            board.accept({Input::Kind::Confirm});
        }
    } else if (key.code == SDLK_ESCAPE) {
        const bool was_in_panel = ui_.focused() != nullptr;
        ui_.set_focus("");
        if (!side_panel_.fold() && !was_in_panel && !screen().go_back()) {
            board.accept({Input::Kind::Cancel});
        }
    } else if (key.code == SDLK_F10) {
        ui_.set_focus("Menu");
        ui_.activate_focused();
    } else {
        return false;
    }
    return true;
}

void Shell::run_shortcut(const Key& key, bool is_repeat) {
    std::vector<Action> all = actions();
    std::ranges::move(game_choices(), std::back_inserter(all));
    for (const Action& action : all) {
        const bool has_key = std::ranges::find(action.keys, key) != action.keys.end();
        if (has_key && action.is_enabled && (action.repeats || !is_repeat)) {
            action.run();
            desk_.redraw();
            return;
        }
    }
}

}  // namespace parlor::app::ui
