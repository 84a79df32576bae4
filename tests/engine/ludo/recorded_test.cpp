#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "engine/ludo/position.hpp"
#include "tests/support/files.hpp"

namespace parlor::ludo {
namespace {

Position recorded_start(RuleSet rule_set, const std::string& ghosts) {
    Setup setup{.rule_set = rule_set, .finish = PlayUntil::All, .playing = {}};
    for (const PlayerColor color : all_colors) {
        if (ghosts.find(std::to_string(index_of(color))) == std::string::npos) {
            setup.playing.insert(color);
        }
    }
    return Position::initial(setup);
}

/// Plays one roll and its answer, and writes down the row that LUDOpy would, from the seat on.
std::vector<std::string> replay_row(Position& position, int die, int chosen) {
    const PlayerColor mover = position.mover;
    const PieceList movable = position.movable(die);
    position = position.after_roll(die);
    const bool moves = !position.must_roll();
    if (moves) {
        position = position.after_move(static_cast<std::size_t>(std::max(chosen, 0)));
    }
    std::string places;
    for (const Places& pieces : position.pieces.values) {
        for (const int place : pieces) {
            places += std::to_string(place) + ',';
        }
    }
    places.pop_back();
    return {std::to_string(index_of(mover)),
            std::to_string(die),
            movable.empty() ? "-" : fmt::to_string(fmt::join(movable, ",")),
            std::to_string(moves ? chosen : -1),
            places,
            position.has_finished(mover) ? "1" : "0",
            position.finisher_count() > 0 ? "1" : "0"};
}

void expect_replays(RuleSet rule_set, const std::string& file) {
    const auto path = testing::reference_path(file);
    if (!std::filesystem::exists(path)) {
        GTEST_SKIP() << path << " is absent";
    }
    std::string seed;
    Position position;
    int games = 0;
    int line = 1;
    for (const auto& row : testing::table_rows(path)) {
        ++line;
        if (row.at(0) != seed) {
            seed = row.at(0);
            position = recorded_start(rule_set, row.at(1));
            ++games;
        }
        ASSERT_FALSE(position.is_over()) << "line " << line;
        ASSERT_EQ(replay_row(position, std::stoi(row.at(3)), std::stoi(row.at(5))),
                  std::vector(row.begin() + 2, row.end()))
            << "line " << line;
    }
    EXPECT_EQ(games, 40);
    EXPECT_TRUE(position.is_over());
}

TEST(LudoRecorded, ReplaysLudopy13) {
    expect_replays(RuleSet::Ludopy13, "ludo/games-1.3.tsv");
}

TEST(LudoRecorded, ReplaysLudopy15) {
    expect_replays(RuleSet::Ludopy15, "ludo/games-1.5.tsv");
}

}  // namespace
}  // namespace parlor::ludo
