#pragma once

#include <functional>
#include <vector>

#include "app/session/game_kind.hpp"
#include "app/ui/services/key.hpp"
#include "app/ui/services/render_names.hpp"
#include "render/views/common/sprites.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// Chooses among a game's rule sets. Each is a card with a small board, a name and one line on how
/// it differs.
class RuleSetPicker {
public:
    RuleSetPicker(const GameKind& chosen, std::function<void(const GameKind&)> on_change);

    /// Otherwise nothing may be drawn.
    [[nodiscard]] bool has_choice() const { return kinds_.size() > 1; }
    [[nodiscard]] const GameKind& chosen() const { return kinds_[chosen_]; }
    /// Whether the list of all the cards is to be shown.
    [[nodiscard]] bool is_open() const { return is_open_; }

    /// Of any card that is this wide.
    [[nodiscard]] float card_height(const Ui& ui, float width) const;
    /// The chosen card, which opens the list.
    void draw_chosen(Ui& ui, const Rect& rect);
    /// The list, as a dialog.
    void draw_list(Ui& ui);
    /// A key that was pressed while the list is open. Returns whether it was used.
    bool press(const Key& key);

private:
    void choose(std::size_t index);
    void draw_listed_card(Ui& ui, const Rect& rect, std::size_t index);
    void draw_card_contents(const Ui& ui, const Rect& rect, std::size_t index);

    std::vector<GameKind> kinds_;
    std::size_t chosen_;
    std::function<void(const GameKind&)> on_change_;
    bool is_open_ = false;
    std::size_t columns_ = 1;
    /// The card that the arrow keys start from, and whether it has yet to be brought into sight.
    std::size_t cursor_ = 0;
    bool has_cursor_moved_ = false;
    Scroller scroller_;
    Sprites<std::size_t> pictures_;
};

}  // namespace parlor::app::ui
