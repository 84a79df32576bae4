#include <gmock/gmock.h>

#include "engine/sequencium/game.hpp"
#include "engine/sequencium/state.hpp"
#include "render/views/common/grid.hpp"
#include "render/views/sequencium/counters.hpp"
#include "render/views/sequencium/parent_links.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::sequencium {

using namespace render::views::sequencium;

namespace {

/// Red can write 2, 3 or 4 at (1,1).
constexpr const char* three_values = "r1r2r3./..../..../...b1:red";

/// Two people at a board.
class SequenciumBoard : public testing::ShellDriver {
public:
    explicit SequenciumBoard(const std::string& position)
        : ShellDriver{testing::launch_of("sequencium",
                                         {.position = position, .seats = testing::people()})} {}

    [[nodiscard]] Grid grid() const {
        return {{position_of(match().state()).lattice().extent()}, board().scene()};
    }
    [[nodiscard]] Point at(Cell cell) const { return grid().centre(cell); }

    void turn_wheel(int notches) const {
        SDL_Event event{};
        event.type = SDL_MOUSEWHEEL;
        event.wheel.y = notches;
        send(event);
    }

    void type(char symbol) const {
        SDL_Event event{};
        event.text = {};
        event.type = SDL_TEXTINPUT;
        event.text.text[0] = symbol;
        send(event);
    }

    [[nodiscard]] std::string last_move() const {
        const Scene scene = board().scene();
        return scene.has_last_move() ? scene.previous_state().move_text(scene.last_move()) : "";
    }

    /// Red's counters and links have little green in them, and the wood has much.
    [[nodiscard]] bool is_red_at(Point point) const {
        return (draw().row(rounded(point.y))[rounded(point.x)] >> 8U & 0xFFU) < 130;
    }
};

TEST(SequenciumView, PreviewsAndWritesTheHighestValue) {
    const SequenciumBoard board{three_values};
    const Point beside_number = board.at({1, 1}) + Point{board.grid().cell_size() * 0.24F, 0};
    EXPECT_FALSE(board.is_red_at(beside_number));
    board.hover(board.at({1, 1}));
    EXPECT_TRUE(board.is_red_at(beside_number));
    board.click(board.at({1, 1}));
    EXPECT_EQ(board.last_move(), "1,1,4");
}

TEST(SequenciumView, TheWheelStopsAtTheEndsAndTheRightButtonGoesRound) {
    const SequenciumBoard board{three_values};
    std::string seen;
    board.hover(board.at({1, 1}));
    for (const int notches : {1, -1, -1, -1, 1}) {
        board.turn_wheel(notches);
        seen += board.board().view().selection().substr(4);
    }
    for (int clicks = 0; clicks < 3; ++clicks) {
        board.click(board.at({1, 1}), SDL_BUTTON_RIGHT);
        seen += board.board().view().selection().substr(4);
    }
    EXPECT_EQ(seen, "43223243");
    board.click(board.at({1, 1}));
    EXPECT_EQ(board.last_move(), "1,1,3");
}

TEST(SequenciumView, PlaysALowerValueByKeyboard) {
    const SequenciumBoard board{three_values};
    // The cursor appears on the mover's highest number.
    for (const SDL_Keycode key : {SDLK_DOWN, SDLK_DOWN, SDLK_LEFT}) {
        board.press(key);
    }
    board.type('-');
    board.press(SDLK_RETURN);
    EXPECT_EQ(board.last_move(), "1,1,3");
}

TEST(SequenciumView, SaysWhyAClickIsRefused) {
    const SequenciumBoard board{three_values};
    board.click(board.at({2, 3}));
    EXPECT_EQ(board.last_move(), "");
    EXPECT_EQ(board.toast(), "Pick an empty cell that touches one of your numbers");
    EXPECT_THAT(board.sounds(), ::testing::ElementsAre(Sound::Illegal));
}

TEST(SequenciumView, GrowsTheLinkFromTheParentAndThenSounds) {
    SequenciumBoard board{three_values};
    const Point midway = mix(board.at({2, 0}), board.at({3, 1}), 0.5F);
    board.click(board.at({3, 1}));
    EXPECT_FALSE(board.is_red_at(midway));
    EXPECT_THAT(board.sounds(), ::testing::IsEmpty());
    ASSERT_TRUE(board.settle());
    EXPECT_TRUE(board.is_red_at(midway));
    EXPECT_THAT(board.sounds(), ::testing::ElementsAre(Sound::Move));
}

TEST(SequenciumView, SaysWhenASideIsSkippedAndOffersToFinish) {
    SequenciumBoard board{"r1.../.r2../.r3r4r5/.r4.b1:blue"};
    EXPECT_FALSE(board.shows("play_out"));
    board.click(board.at({2, 3}));
    EXPECT_EQ(board.toast(), "Blue cannot move, and is skipped from now on");
    ASSERT_TRUE(board.settle());
    board.click_on("play_out");
    ASSERT_TRUE(board.pass_until([&] { return board.match().outcome().has_value(); }));
    EXPECT_EQ(board.match().outcome()->reason, "Red reached 13, and Blue only 2.");
}

TEST(SequenciumView, ALinkKeepsItsParentWhenAnotherAppears) {
    const Match match = testing::match_of(game(), "", "1,0 4,4 2,1,3 4,5 1,1,2 5,4");
    const ParentLinks links{match};
    const auto& lattice = position_of(match.state()).lattice();
    EXPECT_EQ(links.parent(red, lattice.index({2, 1}), 3), lattice.index({1, 0}));
    EXPECT_EQ(links.parent(red, lattice.index({2, 0}), 3), lattice.index({1, 1}));
    std::vector<Index> chain;
    for (const Index cell : links.longest_chain(red)) {
        chain.push_back(cell);
    }
    EXPECT_THAT(chain, ::testing::ElementsAre(0, lattice.index({1, 0}), lattice.index({2, 1})));
}

TEST(SequenciumView, NumbersAreLegibleOnEveryCounterAndOnTheBoard) {
    for (const Seat side : sides) {
        const Palette palette = palette_of(side);
        for (const Color face : {palette.primary, palette.dark, palette.light}) {
            EXPECT_GE(contrast(face, number_color(face)), 4.5);
        }
        for (const Theme& theme : themes()) {
            EXPECT_GE(contrast(theme.light_square, palette.secondary), 4.5);
        }
    }
}

}  // namespace
}  // namespace parlor::sequencium
