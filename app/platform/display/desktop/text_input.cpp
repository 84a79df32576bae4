#include "app/platform/display/desktop/text_input.hpp"

namespace parlor::app {
namespace {

/// SDL calls this once a press has passed the input method, and before it makes that press's text.
/// Letting text through until the press has been handled keeps a symbol such as "?", which only the
/// layout knows, and whatever is typed ahead into a field that the press is about to open.
int keep_text_after_press(void* /*unused*/, SDL_Event* event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONUP) {
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    }
    return 0;
}

}  // namespace

TextInput::TextInput() {
    SDL_StopTextInput();
    SDL_AddEventWatch(keep_text_after_press, nullptr);
}

TextInput::~TextInput() {
    SDL_DelEventWatch(keep_text_after_press, nullptr);
}

void TextInput::follow(const std::optional<render::Rect>& field) {
    if (field) {
        const SDL_Rect place{render::rounded(field->x), render::rounded(field->y),
                             render::rounded(field->width), render::rounded(field->height)};
        if (!field_) {
            SDL_StartTextInput();
        }
        if (!field_ || SDL_RectEquals(&place, &*field_) == SDL_FALSE) {
            field_ = place;
            SDL_SetTextInputRect(&*field_);
        }
    } else if (SDL_HasEvents(SDL_KEYDOWN, SDL_TEXTINPUT) == SDL_FALSE) {
        // Turning text off would also drop any that is waiting in the queue.
        if (field_) {
            SDL_StopTextInput();
            field_.reset();
        }
        SDL_EventState(SDL_TEXTINPUT, SDL_DISABLE);
    }
}

}  // namespace parlor::app
