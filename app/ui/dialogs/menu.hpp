#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// A list of actions that drops from a button. It shows one of their pages at a time.
class Menu final : public Overlay {
public:
    using Actions = std::function<std::vector<Action>()>;

    Menu(const Rect& button, std::vector<Action> actions);
    /// For actions that can change while the menu is open. They are asked for in every frame.
    Menu(const Rect& button, Actions actions);

    void draw(Ui& ui) override;
    bool press(const Key& key) override;

private:
    /// The actions of the present page, and the items that lead to the others.
    [[nodiscard]] std::vector<Action> items();
    void turn_to(Action::Page page);
    static void draw_item(Ui& ui, const Rect& rect, const Action& action);

    Rect button_;
    Actions actions_;
    Action::Page page_ = Action::Page::First;
    /// The item that takes the focus in the next frame. An empty id stands for the first one.
    std::optional<std::string> next_focus_;
    Scroller scroller_;
};

}  // namespace parlor::app::ui
