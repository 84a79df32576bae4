#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "app/session/opening_summary.hpp"
#include "app/ui/screens/study/collection_dialog.hpp"
#include "app/ui/screens/study/games_tool.hpp"
#include "app/ui/screens/study/reference_games.hpp"

namespace parlor::app::ui {

/// The opening's name, the book's moves, and what was played here in the reference games.
class OpeningsTool final : public Tool {
public:
    struct Callbacks {
        /// Shows one of the reference games in place of the study.
        std::function<void(const Collection::Visit&)> look_at;
        std::function<void()> drill;
    };

    OpeningsTool(ToolContext context, ReferenceGames& reference, OverlayHost& overlays,
                 Callbacks callbacks);

    void update() override;
    void suspend() override;
    void draw(Ui& ui, Rect& rect) override;

private:
    void list_games();
    [[nodiscard]] bool has_book() const;
    [[nodiscard]] std::string title() const;
    /// The rows of the book's moves, with the line above them.
    [[nodiscard]] float book_height(const Ui& ui) const;
    void draw_contents(Ui& ui, Rect& rect);
    void draw_departure(Ui& ui, const Rect& row) const;
    void draw_book_moves(Ui& ui, Rect rect) const;
    void draw_reference(Ui& ui, Rect& rect);

    ToolContext context_;
    ReferenceGames& reference_;
    OverlayHost& overlays_;
    Callbacks callbacks_;
    std::unique_ptr<Analyst> analyst_;
    /// The study's revision and node.
    std::optional<std::pair<int, Study::Id>> summarized_;
    OpeningSummary summary_;
    CollectionFilters filters_{};
    std::optional<GamesTool> games_;
    Scroller scroller_;
};

}  // namespace parlor::app::ui
