#include <SDL_image.h>
#include <gmock/gmock.h>

#include "app/session/session.hpp"
#include "app/ui/shell/layout.hpp"
#include "engine/draughts/state.hpp"
#include "render/canvas/sdl.hpp"
#include "render/views/common/grid.hpp"
#include "tests/end_to_end/real_window.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::checkers {
namespace {

using testing::RealWindow;

/// With --board-only, a square is 100 pixels.
Point middle_of(Square square) {
    return {real(cell_of(square).x * 100 + 50), real(cell_of(square).y * 100 + 50)};
}

int brightness_at(const SDL_Surface& rgb, Point at) {
    const auto* const pixel = static_cast<const std::uint8_t*>(rgb.pixels) +
                              std::ptrdiff_t{rounded(at.y)} * rgb.pitch +
                              std::ptrdiff_t{rounded(at.x)} * 3;
    return (pixel[0] + pixel[1] + pixel[2]) / 3;
}

void expect_picture_shows(const std::filesystem::path& png, const Position& position) {
    const SurfacePtr picture{IMG_Load(png.c_str())};
    ASSERT_TRUE(picture);
    ASSERT_EQ((Extent{picture->w, picture->h}), (Extent{800, 800}));
    ASSERT_EQ(picture->format->format, SDL_PIXELFORMAT_RGB24);
    for (const Square square : ~SquareSet{}) {
        // Beside the crown, if there is one.
        const int brightness = brightness_at(*picture, middle_of(square) + Point{24, 2});
        EXPECT_EQ(brightness < 80, position.black.contains(square)) << number_of(square);
        EXPECT_EQ(brightness > 170, position.white.contains(square)) << number_of(square);
    }
}

Move advice_in(const Match& match) {
    const auto adviser = catalog().front().player(main_player).make();
    return adviser->choose(match, {.limits = {.level = 7}, .seed = 1}).move;
}

/// Whether, following the advice against level 1 with this seed, Black wins with a multiple jump
/// and a crowning. Which seeds give such a game changes with the engine.
bool shows_everything(std::uint64_t seed) {
    Session session{new_record(catalog().front(), {.level = 1, .seed = seed})};
    bool jumps_twice = false;
    bool crowns = false;
    while (!session.match().outcome()) {
        if (!session.awaits_person()) {
            session.play(session.next_move()({}).move);
            continue;
        }
        const Move move = advice_in(session.match());
        jumps_twice = jumps_twice || to_route(move).captured.size() >= 2;
        crowns = crowns || position_of(session.state()).crowns(to_route(move));
        session.play(move);
    }
    return jumps_twice && crowns && session.match().outcome()->winner == seat_of(Side::Black);
}

TEST(CheckersWindow, AWholeGameByClicks) {
    std::uint64_t seed = 1;
    while (!shows_everything(seed)) {
        ASSERT_LT(++seed, 50U);
    }
    RealWindow window{{"checkers", "--board-only", "--level", "1", "--seed", std::to_string(seed)}};
    bool jumped_twice = false;
    bool crowned = false;

    Record record = window.saved();
    while (!record.match.outcome()) {
        const Move move = advice_in(record.match);
        const Route route = to_route(move);
        jumped_twice = jumped_twice || route.captured.size() >= 2;
        crowned = crowned || position_of(record.match.state()).crowns(route);
        // The reply is saved as it starts to glide, so these clicks all come during an animation.
        for (const Square square : route.squares()) {
            window.click(middle_of(square));
        }
        const std::size_t ply = record.match.ply();
        record = window.wait_for_turn(ply + 1);
        ASSERT_EQ(record.match.move_at(ply), move);
    }
    EXPECT_TRUE(jumped_twice);
    EXPECT_TRUE(crowned);
    EXPECT_EQ(record.match.outcome()->winner, seat_of(Side::Black));

    // Home and End leave the last position with nothing moving on it, and the result put away.
    for (const char* const key : {"Home", "End", "space", "q"}) {
        window.press(key);
    }
    EXPECT_EQ(window.program().exit_code(), 0);
    EXPECT_EQ(window.program().errors(), "");
    expect_picture_shows(window.folder() / "screenshot.png", position_of(record.match.state()));
    EXPECT_THAT(testing::contents_of(window.folder() / "game.json"),
                ::testing::HasSubstr("\"winner\": \"black\""));
}

TEST(CheckersWindow, DragsAfterAResizeAndResumesAfterAKill) {
    RealWindow window{{"checkers", "--seats", "human,human"}};
    window.resize({700, 1000});
    const Record record = window.saved();
    const Grid grid{{board_extent},
                    {record.match, themes().front(),
                     Layout::of({0, 0, 700, 1000}, 1, {.has_seats = true}).board}};
    window.drag(grid.centre(cell_of(square_numbered(11))),
                grid.centre(cell_of(square_numbered(15))));
    const std::string position = window.wait_for_turn(1).match.state().text();
    EXPECT_EQ(position, "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15");

    window.program().signal(SIGKILL);
    window.restart({});
    EXPECT_EQ(window.saved().match.state().text(), position);
    EXPECT_EQ(window.saved().seats, record.seats);
}

TEST(CheckersWindow, QuitsWhileTheComputerThinks) {
    RealWindow window{{"checkers", "--seats", "computer,computer", "--level", "10"}};
    window.press("q");
    EXPECT_EQ(window.program().exit_code(), 0);
    EXPECT_FALSE(window.saved().match.outcome());
}

}  // namespace
}  // namespace parlor::checkers
