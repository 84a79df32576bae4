#include "app/catalog/catalog.hpp"

#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/game.hpp"
#include "engine/ludo/game.hpp"
#include "engine/queen/game.hpp"
#include "engine/sequencium/game.hpp"
#include "render/views/checkers/presentation.hpp"
#include "render/views/ludo/presentation.hpp"
#include "render/views/queen/presentation.hpp"
#include "render/views/sequencium/presentation.hpp"

namespace parlor::app {

Catalog catalog() {
    static const std::vector<CatalogEntry> games{
        {checkers::game(), render::views::checkers::presentation(), checkers::players(),
         checkers::ComputerPlayer::with_memory},
        {sequencium::game(), render::views::sequencium::presentation(), sequencium::players()},
        {queen::game(), render::views::queen::presentation(), queen::players()},
        {ludo::game(), render::views::ludo::presentation(), ludo::players()},
    };
    return games;
}

}  // namespace parlor::app
