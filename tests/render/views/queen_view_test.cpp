#include <gmock/gmock.h>

#include "engine/queen/cold.hpp"
#include "engine/queen/notation.hpp"
#include "engine/queen/state.hpp"
#include "render/views/common/grid.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::queen {
namespace {

using ::testing::ElementsAre;

/// Two people at a board, in a small window.
class QueenBoard : public testing::ShellDriver {
public:
    explicit QueenBoard(std::optional<std::string> position = {})
        : ShellDriver{testing::launch_of(
              "queen", {.position = std::move(position), .seats = testing::people()})} {
        resize({900, 520});
    }

    [[nodiscard]] Grid grid() const {
        const int size = position_of(match().state()).size;
        return {{.extent = {size, size}, .counts_upwards = true}, board().scene()};
    }
    [[nodiscard]] Point at(Cell square) const { return grid().centre(square); }

    void drag(Cell from, Cell to) const {
        button(at(from), true);
        hover(at(to));
        button(at(to), false);
    }

    /// Once every click has been taken.
    [[nodiscard]] std::string position() {
        for (int frame = 0; frame < 10; ++frame) {
            pass(Seconds{0.25});
        }
        return match().state().text();
    }

    [[nodiscard]] bool is_selected() const { return !board().view().selection().empty(); }

    /// Those whose middles look different now.
    [[nodiscard]] std::vector<Cell> squares_changed(const Image& before) const {
        const Image now = draw();
        std::vector<Cell> squares = cells_of(grid().shape().extent);
        std::erase_if(squares, [&](Cell square) {
            const Cell pixel{rounded(at(square).x), rounded(at(square).y)};
            return now.row(pixel.y)[pixel.x] == before.row(pixel.y)[pixel.x];
        });
        return squares;
    }
};

TEST(QueenView, PlacesHerAnywhereButTheGoal) {
    QueenBoard board;
    EXPECT_EQ(board.board().view().prompt(board.board().scene()), "Place the queen");
    board.click(board.at(goal));
    EXPECT_EQ(board.toast(), "The queen cannot start on the goal");
    board.click(board.at({6, 4}));
    EXPECT_EQ(board.position(), "6,4");
    EXPECT_THAT(board.sounds(), ElementsAre(Sound::Illegal, Sound::Move));
}

TEST(QueenView, WarnsOnceBeforeSheIsPlacedWhereSheLosesAtOnce) {
    QueenBoard board;
    for (const Cell square : {Cell{3, 3}, Cell{0, 1}, Cell{5, 0}}) {
        board.click(board.at(square));
        EXPECT_THAT(board.toast(), ::testing::HasSubstr("cornered in one move"));
        EXPECT_EQ(board.position(), "start");
    }
    board.click(board.at({5, 0}));
    EXPECT_EQ(board.position(), "5,0");
}

TEST(QueenView, SelectingHerMarksExactlyHerMoves) {
    const QueenBoard board{"5,3"};
    const Image before = board.draw();
    board.click(board.at({5, 3}));
    std::vector<Cell> marked = board.squares_changed(before);
    std::erase(marked, Cell{5, 3});
    EXPECT_EQ(marked.size(), board.match().state().move_count());
    for (const Cell square : marked) {
        EXPECT_TRUE(board.match().state().is_legal(to_move(square))) << to_text(square);
    }
    board.click(board.at({5, 3}));
    EXPECT_FALSE(board.is_selected());
}

TEST(QueenView, AnIllegalMoveBuzzesAndSheStays) {
    QueenBoard board{"5,3"};
    board.click(board.at({6, 3}));
    EXPECT_EQ(board.toast(), "The queen never moves away from the goal");
    board.drag({5, 3}, goal);
    EXPECT_EQ(board.toast(), "The queen moves along a row, a column or a diagonal");
    EXPECT_THAT(board.sounds(), ElementsAre(Sound::Illegal, Sound::Illegal));
    EXPECT_EQ(board.position(), "5,3");
}

TEST(QueenView, SlidesAfterAClickButNotAfterADrag) {
    QueenBoard board{"7,6"};
    board.click(board.at({3, 6}));
    board.pass(Seconds{0.1});
    EXPECT_TRUE(board.board().is_animating());
    EXPECT_EQ(board.position(), "3,6:first");

    board.drag({3, 6}, {3, 3});
    board.pass(Seconds{0.01});
    EXPECT_FALSE(board.board().is_animating());
    EXPECT_EQ(board.position(), "3,3");
}

TEST(QueenView, IsPlayedToTheEndByKeyboard) {
    QueenBoard board{"1,1"};
    for (const SDL_Keycode key : {SDLK_RETURN, SDLK_RETURN, SDLK_LEFT, SDLK_DOWN, SDLK_RETURN}) {
        board.press(key);
    }
    EXPECT_EQ(board.position(), "0,0:first");
    EXPECT_THAT(board.sounds(), ElementsAre(Sound::Move, Sound::Win));
}

TEST(QueenView, TheSecretShowsEveryColdSquare) {
    const QueenBoard board{"13,13"};
    const Image before = board.draw();
    board.click_on("switch.secret");
    const std::vector<Cell> marked = board.squares_changed(before);
    EXPECT_EQ(std::ranges::count_if(marked, is_cold), 2 * last_pair_within(14));
    EXPECT_LT(marked.size(), 30U) << "only the two lines cross other squares";
}

TEST(QueenView, AFirstHintLightsTheWholeLine) {
    const QueenBoard board{"3,7"};
    const Image before = board.draw();
    board.board().suggest({{.move = to_move({3, 5}), .is_nudge = true}});
    const std::vector<Cell> marked = board.squares_changed(before);
    EXPECT_EQ(marked.size(), 7U);
    EXPECT_EQ(std::ranges::count(marked, 3, &Cell::x), 7);
}

TEST(QueenView, OnAFineGridHerHeadSelectsHerToo) {
    const QueenBoard board{"39,20"};
    board.click(board.at({39, 21}));
    EXPECT_TRUE(board.is_selected());
    EXPECT_THAT(board.sounds(), ElementsAre());
}

}  // namespace
}  // namespace parlor::queen
