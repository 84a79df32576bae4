#pragma once

#include <string>
#include <vector>

#include "app/ui/screens/common/screen.hpp"
#include "app/ui/shell/layout.hpp"

namespace parlor::app::ui {

/// The frame of every screen's panel, with its switcher, buttons and menu, or the bar that
/// replaces it in a narrow window.
class SidePanel {
public:
    struct Contents {
        Screen& screen;
        GameKind kind;
        /// One for each game in the switcher.
        std::vector<Action> games;
        std::vector<Action> actions;
    };

    explicit SidePanel(OverlayHost& overlays) : overlays_{overlays} {}

    void draw(Ui& ui, const Layout& layout, const Contents& contents);
    /// Hides a panel that was slid over the board. Returns whether there was one.
    bool fold();

    static void draw_debug_box(const Ui& ui, const Layout& layout,
                               const std::vector<std::string>& lines);

private:
    void draw_panel(Ui& ui, const Rect& panel, const Contents& contents);
    void draw_bar(Ui& ui, const Rect& bar, const Contents& contents);
    void draw_switcher(Ui& ui, const Rect& rect, const Contents& contents);
    /// As many as fit go in `row`, and the rest in the menu that `menu_button` opens.
    void draw_actions(Ui& ui, const Rect& row, const Rect& menu_button, const Contents& contents);

    OverlayHost& overlays_;
    bool is_unfolded_ = false;
};

}  // namespace parlor::app::ui
