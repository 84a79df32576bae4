#pragma once

#include <functional>
#include <memory>

#include "app/session/explorer.hpp"
#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/list_box.hpp"
#include "render/widgets/text_field.hpp"

namespace parlor::app::ui {

/// A file's games and how they are being filtered, which lasts from one look at the list to the
/// next.
struct CollectionFilters {
    std::shared_ptr<const Collection> collection;
    std::string title;
    /// Empty for games that were pasted.
    std::string encoding;
    /// The rule sets that its games may have.
    OptionSpec rules{};
    /// The names of those under which the games that name none were read. It may be empty.
    std::string assumed_rules{};
    TextField player{};
    TextField event{};
    int result = 0;
    bool is_by_position = false;
    ListBox list{};
};

/// The list of a file's games.
class CollectionDialog final : public Overlay {
public:
    struct Callbacks {
        std::function<void(const Collection::Visit&)> open;
        std::function<void()> choose_encoding{};
        std::function<void()> choose_rules{};
        /// Shows the whole file as problems. It may be empty.
        std::function<void()> solve{};
    };

    CollectionDialog(CollectionFilters& filters, StatePtr position, Callbacks callbacks);

    void draw(Ui& ui) override;
    bool press(const Key& key) override { return move_highlight_by_key(filters_.list, key); }

private:
    void refilter();
    void draw_filters(Ui& ui, Rect& rect);
    void draw_footer(Ui& ui, Rect footer);
    void draw_game(const Ui& ui, std::size_t game, Rect row) const;

    CollectionFilters& filters_;
    StatePtr position_;
    Callbacks callbacks_;
    bool has_mixed_rules_;
    std::string diagnosis_;
    std::optional<std::pair<GameFilter, bool>> applied_;
    std::vector<Collection::Visit> shown_;
};

}  // namespace parlor::app::ui
