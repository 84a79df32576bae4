// Prints how many nodes a second the checkers search reaches on one thread. It is built for every
// system, so that tests/ports/compare_speed.py can compare them.

#include <cstdio>

#include <fmt/format.h>

#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/game.hpp"

int main() {
    using namespace parlor;
    std::uint64_t nodes = 0;
    std::chrono::duration<double> time{0};
    for (const char* const fen :
         {"B:W21-32:B1-12", "B:W19,20,21,22,23,24,25,27,29,30,32:B1,3,5,7,9,10,11,12,14,15,18",
          "B:W19,20,21,22,23,27,30,32:B1,3,6,10,11,12,13,14"}) {
        const Match match{checkers::game(), checkers::game().read_position(fen, {})};
        const Decision decision = checkers::ComputerPlayer{}.choose(
            match, {{.nodes = 3'000'000, .use_book = false, .use_tables = false}});
        nodes += decision.nodes;
        time += decision.elapsed;
    }
    std::puts(
        fmt::format("{} nodes, {:.0f} a second", nodes, static_cast<double>(nodes) / time.count())
            .c_str());
}
