#include "app/catalog/catalog.hpp"

#include "engine/checkers/game.hpp"
#include "engine/ludo/game.hpp"
#include "engine/queen/game.hpp"
#include "engine/sequencium/game.hpp"
#include "render/views/checkers/view.hpp"
#include "render/views/ludo/view.hpp"
#include "render/views/queen/view.hpp"
#include "render/views/sequencium/view.hpp"

namespace parlor::app {

Catalog catalog() {
    static const std::vector<CatalogEntry> games{
        {checkers::game(), render::views::checkers::make_view, checkers::players()},
        {sequencium::game(), render::views::sequencium::make_view, sequencium::players()},
        {queen::game(), render::views::queen::make_view, queen::players()},
        {ludo::game(), render::views::ludo::make_view, ludo::players()},
    };
    return games;
}

}  // namespace parlor::app
