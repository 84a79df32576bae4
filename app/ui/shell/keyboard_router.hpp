#pragma once

#include <string_view>

#include "app/ui/shell/action_list.hpp"
#include "app/ui/shell/side_panel.hpp"

namespace parlor::app::ui {

/// Sends keys and typed text to the first that has a use for them: the focused field, the overlay,
/// the focused control, the board, and last the shortcuts.
class KeyboardRouter {
public:
    KeyboardRouter(Services& services, Ui& ui, ScreenStack& screens, SidePanel& side_panel,
                   ActionList& actions)
        : platform_{services.platform},
          clock_{services.clock},
          toasts_{services.toasts},
          overlays_{services.overlays},
          ui_{ui},
          screens_{screens},
          side_panel_{side_panel},
          actions_{actions} {}

    void on_key(const SDL_KeyboardEvent& event);
    void on_text(std::string_view text);
    /// What an input method composes is not the text of the last key.
    void on_composing() { was_key_typed_ = true; }

private:
    void on_symbol(std::string_view symbol);
    void type_in(TextField& field, std::string_view text);
    /// These return whether the key was used.
    bool edit_field(TextField& field, const SDL_Keysym& pressed);
    bool navigate_overlay(const Key& key);
    bool navigate_board(const Key& key);
    /// Escape undoes one thing: the focus, an unfolded panel, a picked piece, and last the screen.
    void go_back();

    const Platform& platform_;
    FrameClock& clock_;
    Toasts& toasts_;
    OverlayHost& overlays_;
    Ui& ui_;
    ScreenStack& screens_;
    SidePanel& side_panel_;
    ActionList& actions_;
    /// A key press comes first as a key and then as text. If the key has opened a dialog, its text
    /// does not belong in that dialog's field.
    bool was_key_typed_ = true;
    /// Nor does its text count if the key has already acted as that symbol.
    bool was_key_symbol_ = false;
};

}  // namespace parlor::app::ui
