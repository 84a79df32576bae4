#pragma once

#include <functional>

#include "app/ui/dialogs/game_pictures.hpp"
#include "app/ui/dialogs/library/game_rows.hpp"
#include "app/ui/dialogs/library/library_reader.hpp"
#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// The games as pictures, what can be done with the chosen one, and the games to continue. It fills
/// the window.
class HomeScreen final : public Overlay {
public:
    struct Callbacks {
        /// What can be done with a game. The first is to play it.
        std::function<std::vector<Action>(const CatalogEntry&)> actions;
        std::function<void(const std::filesystem::path&)> open;
        std::function<void()> show_library;
        std::function<void()> paste_message;
    };

    HomeScreen(FrameClock& clock, IoQueue& io, const Library& library, const CatalogEntry& chosen,
               Callbacks callbacks);

    void draw(Ui& ui) override;
    void update() override { reader_.update(); }

private:
    struct Measures;

    void choose(const CatalogEntry& entry);
    [[nodiscard]] std::vector<const LibraryLine*> games_to_continue() const;
    [[nodiscard]] Measures measures(const Ui& ui, float width) const;
    void draw_games(Ui& ui, const Rect& row);
    void draw_actions(Ui& ui, Rect rect, std::size_t columns);
    void draw_unfinished(Ui& ui, Rect rect);

    Catalog games_;
    Callbacks callbacks_;
    const CatalogEntry* chosen_ = nullptr;
    std::string summary_;
    LibraryReader reader_;
    GamePictures pictures_;
    GameRows rows_;
    Scroller scroller_;
};

}  // namespace parlor::app::ui
