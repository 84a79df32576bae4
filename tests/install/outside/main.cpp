#include <iostream>

#include "engine/checkers/game.hpp"

int main() {
    const parlor::Game& game = parlor::checkers::game();
    const parlor::Match match{game, game.start({})};
    const auto player = parlor::checkers::players().front().make();
    std::cout << match.state().move_text(player->choose(match, {{.depth = 8}}).move) << '\n';
}
