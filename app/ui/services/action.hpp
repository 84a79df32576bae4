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
bool steer_list(ListBox& list, const Key& key);

/// Something the person can do. The buttons, their tooltips, the menu, the keys and the list of
/// keys are all made from these, so they cannot disagree.
struct Action {
    enum class Place : std::uint8_t {
        /// In the row of buttons if there is room, else in the menu.
        Buttons,
        Menu,
        KeyOnly,
    };

    std::string label;
    Place place = Place::Menu;
    Icon icon = Icon::None;
    std::vector<Key> keys{};
    std::function<void()> run{};
    bool is_enabled = true;
    /// Holding the key down does it again and again.
    bool repeats = false;
    /// In the menu, a rule goes above it.
    bool starts_group = false;

    [[nodiscard]] std::string key_names() const;
    [[nodiscard]] Button button() const;
};

}  // namespace parlor::app::ui
