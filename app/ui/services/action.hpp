#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/services/key.hpp"
#include "render/widgets/controls.hpp"
#include "render/widgets/list_box.hpp"

namespace parlor::app::ui {

/// Moves a list's highlight, if the key is one for that. Returns whether it was.
bool move_highlight_by_key(ListBox& list, const Key& key);

/// Something the person can do. The buttons, their tooltips, the menu, the keys and the list of
/// keys are all made from these, so they cannot disagree.
struct Action {
    enum class Place : std::uint8_t {
        /// In the row of buttons if there is room, else in the menu.
        Buttons,
        /// In the row of buttons, and at the top of the menu too.
        ButtonsAndMenu,
        Menu,
        KeyOnly,
    };

    /// The page of the menu that lists it. The first page has an item that leads to each other one.
    enum class Page : std::uint8_t { First, Edit, Practice, Files };

    /// Also the id of its button or menu item.
    std::string id;
    std::string label;
    std::vector<Key> keys{};
    std::function<void()> run{};
    bool is_enabled = true;
    Place place = Place::Menu;
    Icon icon = Icon::None;
    /// Holding the key down does it again and again.
    bool repeats = false;
    /// In the menu, a separator goes above it.
    bool starts_group = false;
    /// What its button says, where that is shorter than the label.
    std::string word{};
    Page page = Page::First;

    [[nodiscard]] Action in_button_row(Icon picture, std::string short_label = "") &&;
    [[nodiscard]] Action key_only() &&;
    [[nodiscard]] Action repeating() &&;
    [[nodiscard]] Action on_page(Page menu_page) &&;

    [[nodiscard]] std::string key_names() const;
    [[nodiscard]] Button button() const;
};

/// Every screen that has these gives them the same keys.
[[nodiscard]] Action undo_action(std::function<void()> run, bool is_enabled);
[[nodiscard]] Action redo_action(std::function<void()> run, bool is_enabled);
[[nodiscard]] Action hint_action(std::function<void()> run, bool is_enabled);
[[nodiscard]] Action previous_move_action(std::function<void()> run, bool is_enabled);
[[nodiscard]] Action next_move_action(std::function<void()> run, bool is_enabled);

/// Moves `more` to the end of `actions`.
void append(std::vector<Action>& actions, std::vector<Action> more);

/// Puts on this page of the menu those actions that are still on the first.
[[nodiscard]] std::vector<Action> on_page(Action::Page page, std::vector<Action> actions);

/// The highlighted button that Enter presses.
void draw_default_button(Ui& ui, const Rect& rect, const std::string& id, const std::string& label,
                         std::function<void()> run);

}  // namespace parlor::app::ui
