#include <gmock/gmock.h>

#include "engine/draughts/square.hpp"
#include "render/views/common/grid.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::checkers {
namespace {

using ::testing::ElementsAre;

/// Two people at a board.
class CheckersBoard : public testing::ShellDriver {
public:
    explicit CheckersBoard(std::optional<std::string> position = {})
        : ShellDriver{testing::launch_of(
              "checkers", {.position = std::move(position), .seats = testing::people()})} {}

    [[nodiscard]] Point at(int number) const {
        return Grid{{board_extent}, board().scene()}.centre(cell_of(square_numbered(number)));
    }

    void click_squares(std::initializer_list<int> numbers) const {
        for (const int number : numbers) {
            click(at(number));
        }
    }

    /// Once every click has been taken.
    [[nodiscard]] std::string moves() {
        for (int frame = 0; frame < 10; ++frame) {
            pass(Seconds{0.25});
        }
        std::string text;
        for (std::size_t ply = 0; ply < match().ply(); ++ply) {
            text += (ply > 0 ? " " : "") + match().state_at(ply)->move_text(match().move_at(ply));
        }
        return text;
    }

    [[nodiscard]] std::string selected() const { return board().view().selection(); }

    [[nodiscard]] std::uint32_t green_at(Point point) const {
        return draw().row(rounded(point.y))[rounded(point.x)] >> 8U & 0xFFU;
    }
};

TEST(CheckersView, SelectsReselectsAndDeselects) {
    const CheckersBoard board;
    board.click_squares({11});
    EXPECT_EQ(board.selected(), "11");
    board.click_squares({9});
    EXPECT_EQ(board.selected(), "9");
    board.click_squares({9});
    EXPECT_EQ(board.selected(), "");
    board.click_squares({9, 20});
    EXPECT_EQ(board.selected(), "");
    EXPECT_EQ(board.toast(), "A piece steps one square diagonally");
}

TEST(CheckersView, SaysWhyAClickIsRefused) {
    const CheckersBoard board{"B:W18,32:B1,14"};
    board.click_squares({1});
    EXPECT_EQ(board.toast(), "You must capture");
    EXPECT_THAT(board.sounds(), ElementsAre(Sound::Illegal));
    EXPECT_TRUE(board.board().scene().elapsed) << "the piece that can capture pulses";
    board.click_squares({32});
    EXPECT_EQ(board.toast(), "That piece is not yours");
}

TEST(CheckersView, LocksThePieceInAMultipleJump) {
    CheckersBoard board{"B:W6,14,15,24,32:B1,4"};
    board.click_squares({1, 10, 4});
    EXPECT_EQ(board.moves(), "");
    EXPECT_EQ(board.selected(), "10");
    EXPECT_EQ(board.toast(), "This piece must jump again");
    board.click_squares({19, 28});
    EXPECT_EQ(board.moves(), "1x10x19x28");
    EXPECT_EQ(std::ranges::count(board.sounds(), Sound::Capture), 3);
}

TEST(CheckersView, TakesAJumpsLastSquareOnlyWhereThatIsUnambiguous) {
    CheckersBoard clear{"B:W6,14,15,24:B1"};
    clear.click_squares({1, 28});
    EXPECT_EQ(clear.moves(), "1x10x19x28");

    CheckersBoard forked{"B:W6,7,14,15:B2"};
    forked.click_squares({2, 18});
    EXPECT_EQ(forked.moves(), "");
    forked.click_squares({11, 18});
    EXPECT_EQ(forked.moves(), "2x11x18");
}

TEST(CheckersView, AKingCanJumpInACircle) {
    CheckersBoard board{"B:W14,15,22,23,32:BK10"};
    board.click_squares({10, 19, 26, 17, 10});
    EXPECT_EQ(board.moves(), "10x19x26x17x10");
}

TEST(CheckersView, AGlideTakesAFifthOfASecondAndLosesNoClick) {
    CheckersBoard board;
    board.click_squares({11, 15, 22, 18});
    board.pass(Seconds{0.1});
    EXPECT_LT(board.green_at(mix(board.at(11), board.at(15), 0.5F) + Point{12, 12}), 90U);
    board.pass(Seconds{0.099});
    EXPECT_EQ(board.match().ply(), 1U);
    board.pass(Seconds{0.002});
    EXPECT_EQ(board.match().ply(), 2U);
}

TEST(CheckersView, APieceIsLighterWhenItCanMoveAndLighterStillWhenSelected) {
    const CheckersBoard board;
    const auto movable = board.green_at(board.at(11));
    EXPECT_GT(movable, board.green_at(board.at(7)) + 15);
    board.click_squares({11});
    EXPECT_GT(board.green_at(board.at(11) - Point{3, 8}), movable + 15);
}

TEST(CheckersView, CrowningSounds) {
    CheckersBoard board{"B:W20:B27"};
    board.click_squares({27, 31});
    EXPECT_EQ(board.moves(), "27-31");
    EXPECT_THAT(board.sounds(), ElementsAre(Sound::Move, Sound::Crown));
}

TEST(CheckersView, DragsWhenFlippedOnADenseScreen) {
    CheckersBoard board;
    const Point unflipped = board.at(11);
    board.press(SDLK_f);
    EXPECT_LT(board.at(11).y, unflipped.y);
    board.resize({1800, 1300}, 2);
    board.button(board.at(11), true);
    board.hover(board.at(16));
    board.button(board.at(16), false);
    EXPECT_EQ(board.moves(), "11-16");
}

TEST(CheckersView, PlaysByKeyboard) {
    CheckersBoard board;
    for (const SDL_Keycode key : {SDLK_UP, SDLK_RETURN, SDLK_UP, SDLK_LEFT, SDLK_RETURN}) {
        board.press(key);
    }
    EXPECT_EQ(board.moves(), "9-14");
}

}  // namespace
}  // namespace parlor::checkers
