#include "app/ui/services/key.hpp"

#include <algorithm>
#include <array>

#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

struct KeypadKey {
    SDL_Keycode code;
    SDL_Keycode with_num_lock;
    SDL_Keycode without;
};

constexpr std::array<KeypadKey, 15> keypad_keys{{{SDLK_KP_0, SDLK_0, SDLK_INSERT},
                                                 {SDLK_KP_1, SDLK_1, SDLK_END},
                                                 {SDLK_KP_2, SDLK_2, SDLK_DOWN},
                                                 {SDLK_KP_3, SDLK_3, SDLK_PAGEDOWN},
                                                 {SDLK_KP_4, SDLK_4, SDLK_LEFT},
                                                 {SDLK_KP_5, SDLK_5, SDLK_CLEAR},
                                                 {SDLK_KP_6, SDLK_6, SDLK_RIGHT},
                                                 {SDLK_KP_7, SDLK_7, SDLK_HOME},
                                                 {SDLK_KP_8, SDLK_8, SDLK_UP},
                                                 {SDLK_KP_9, SDLK_9, SDLK_PAGEUP},
                                                 {SDLK_KP_PERIOD, SDLK_PERIOD, SDLK_DELETE},
                                                 {SDLK_KP_PLUS, SDLK_PLUS, SDLK_PLUS},
                                                 {SDLK_KP_MINUS, SDLK_MINUS, SDLK_MINUS},
                                                 {SDLK_KP_EQUALS, SDLK_EQUALS, SDLK_EQUALS},
                                                 {SDLK_KP_ENTER, SDLK_RETURN, SDLK_RETURN}}};

SDL_Keycode meaning_of(const SDL_Keysym& pressed) {
    for (const KeypadKey& key : keypad_keys) {
        if (key.code == pressed.sym) {
            const bool is_locked = (pressed.mod & KMOD_NUM) != 0 && (pressed.mod & KMOD_SHIFT) == 0;
            return is_locked ? key.with_num_lock : key.without;
        }
    }
    // Where a layout has no Latin letters, a key goes by where it is. That includes the keys that
    // have punctuation there, such as that of Q in Greek and in Hebrew.
    if (pressed.scancode >= SDL_SCANCODE_A && pressed.scancode <= SDL_SCANCODE_Z) {
        const SDL_Keycode letter = SDLK_a + (static_cast<int>(pressed.scancode) - SDL_SCANCODE_A);
        const bool is_latin = pressed.sym >= SDLK_a && pressed.sym <= SDLK_z;
        if (pressed.sym > SDLK_DELETE ||
            (!is_latin && SDL_GetScancodeFromKey(letter) == SDL_SCANCODE_UNKNOWN)) {
            return letter;
        }
    }
    return pressed.sym;
}

}  // namespace

Key Key::of(const SDL_Keysym& pressed) {
    return {meaning_of(pressed), (pressed.mod & (KMOD_CTRL | KMOD_GUI)) != 0};
}

std::string Key::name() const {
    constexpr auto words =
        std::to_array<std::pair<SDL_Keycode, const char*>>({{SDLK_PAGEUP, tr_later("PgUp")},
                                                            {SDLK_PAGEDOWN, tr_later("PgDn")},
                                                            {SDLK_HOME, tr_later("Home")},
                                                            {SDLK_END, tr_later("End")},
                                                            {SDLK_SPACE, tr_later("Space")},
                                                            {SDLK_DELETE, tr_later("Delete")},
                                                            {SDLK_ESCAPE, tr_later("Escape")}});
    const auto word =
        std::ranges::find_if(words, [this](const auto& each) { return each.first == code; });
    const std::string plain = word != words.end() ? tr(word->second) : SDL_GetKeyName(code);
    return control ? tr("Ctrl+{key}", {{"key", plain}}) : plain;
}

}  // namespace parlor::app::ui
