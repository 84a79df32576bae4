#pragma once

#include <vector>

#include "app/session/game_kind.hpp"
#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/views/common/help.hpp"
#include "render/views/common/sprites.hpp"
#include "render/views/common/view.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// A game's illustrated rules, and the keys.
class HelpDialog final : public Overlay {
public:
    HelpDialog(const CatalogEntry& entry, const Options& options,
               const std::vector<Action>& actions);

    void draw(Ui& ui) override;
    bool press(const Key& key) override;

private:
    void turn_to(int page);
    void draw_rules(Ui& ui, const Rect& rect);
    void draw_picture(const Ui& ui, const Rect& rect, std::size_t index);
    void draw_keys(Ui& ui, const Rect& rect);

    GameKind kind_;
    std::vector<Rule> rules_;
    std::vector<std::pair<std::string, std::string>> keys_;
    int page_ = 0;
    Scroller scroller_;
    Sprites<std::size_t> pictures_;
};

}  // namespace parlor::app::ui
