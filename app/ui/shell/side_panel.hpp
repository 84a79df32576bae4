#pragma once

#include <string>
#include <vector>

#include "app/ui/dialogs/game_pictures.hpp"
#include "app/ui/screens/common/screen.hpp"
#include "app/ui/shell/layout.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// The frame of every screen's panel, with its heading, buttons and menu, or the bar that replaces
/// it in a very small window.
class SidePanel {
public:
    struct Contents {
        Screen& screen;
        GameKind kind;
        Catalog games;
        std::function<void(const CatalogEntry&)> show_home;
        /// One for each rule set of the game that is shown.
        std::vector<Action> rule_sets;
        std::vector<Action> actions;
    };

    explicit SidePanel(OverlayHost& overlays) : overlays_{overlays} {}

    void draw(Ui& ui, const Layout& layout, const Contents& contents);
    /// Hides a panel that was slid over the board. Returns whether there was one.
    bool fold();

private:
    void draw_panel(Ui& ui, const Rect& panel, const Contents& contents);
    void draw_stacked(Ui& ui, const Layout& layout, const Contents& contents);
    void draw_bar(Ui& ui, const Rect& bar, const Contents& contents);
    void draw_title(Ui& ui, const Rect& rect, const Contents& contents);
    /// The screen's own heading, or else the games as pictures.
    void draw_heading(Ui& ui, const Rect& row, const Contents& contents);
    void draw_contents(Ui& ui, const Rect& rect, Screen& screen);
    /// As many as fit go in `row`, and the rest in the menu that `menu_button` opens.
    void draw_actions(Ui& ui, const Rect& row, const Rect& menu_button, const Contents& contents);

    OverlayHost& overlays_;
    GamePictures pictures_;
    Scroller scroller_;
    /// As of the last frame, since a screen may go on behind its open menu.
    std::vector<Action> in_menu_;
    bool is_unfolded_ = false;
};

}  // namespace parlor::app::ui
