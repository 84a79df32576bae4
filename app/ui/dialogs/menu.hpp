#pragma once

#include <vector>

#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// A list of actions that drops from a button.
class Menu final : public Overlay {
public:
    Menu(const Rect& button, std::vector<Action> actions);

    void draw(Ui& ui) override;

private:
    void draw_item(Ui& ui, const Rect& rect, const Action& action);

    Rect button_;
    std::vector<Action> actions_;
    Scroller scroller_;
};

}  // namespace parlor::app::ui
