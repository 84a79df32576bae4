// Whole games that are set up in New game, and played with the mouse in the real window.

#include <gmock/gmock.h>

#include "app/storage/record_file.hpp"
#include "engine/ludo/move_text.hpp"
#include "engine/ludo/players.hpp"
#include "engine/ludo/state.hpp"
#include "engine/queen/state.hpp"
#include "render/views/ludo/geometry.hpp"
#include "tests/end_to_end/real_window.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing::family_test {

using ::testing::ElementsAre;

/// A real window, and a shell of the same size that says where its controls are.
class Home {
public:
    Home(const std::string& game, std::shared_ptr<VirtualDisplay> display)
        : window_{{game, "--speed", "instant"}, RealWindow::Saving::Yes, std::move(display)},
          guide_{launch_of(game)} {
        window_.resize({1280, 800});
    }

    [[nodiscard]] RealWindow& window() { return window_; }

    void click_each(std::initializer_list<const char*> ids) {
        for (const char* const id : ids) {
            ASSERT_TRUE(guide_.pass_until([&] { return guide_.shows(id); })) << id;
            window_.click(guide_.shell().ui().find(id)->rect.centre());
            guide_.click_on(id);
        }
    }

    void type_in(const char* field, const std::string& text) {
        click_each({field});
        window_.type(text);
        guide_.type(text);
    }

    /// Waits for the game, and lets the guide show the same.
    Record wait_for(const std::function<bool(const Record&)>& is_ready) {
        Record record = window_.wait_for(is_ready);
        guide_.shell().screens().start_game(record);
        return record;
    }

    [[nodiscard]] Scene scene() const { return guide_.board().scene(); }

    void click_queens_square(Cell cell) const {
        window_.click(Grid{{.extent = {8, 8}, .counts_upwards = true}, scene()}.centre(cell));
    }

    /// All but those that never began.
    [[nodiscard]] std::size_t kept_games() const {
        const Library library{window_.folder() / ".local/share/parlor", catalog()};
        return list_games(library.files(nullptr, Library::Filter::All), catalog(), {}).lines.size();
    }

    void quit() {
        window_.bring_forward();
        window_.press("ctrl+q");
        EXPECT_EQ(window_.program().exit_code(), 0);
        EXPECT_EQ(window_.program().errors(), "");
    }

private:
    RealWindow window_;
    ShellDriver guide_;
};

auto has_plies(std::size_t plies) {
    return [plies](const Record& record) {
        return record.match.ply() == plies && !name_of(record.seats.front()).empty();
    };
}

const std::vector<Cell> queens_way{{7, 5}, {4, 5}, {2, 3}, {2, 1}, {1, 1}, {0, 0}};

TEST(FamilyWindow, TwoNamedPeoplePlayAndSwapSides) {
    Home home{"queen", std::make_shared<VirtualDisplay>()};
    home.click_each({"new_game", "with_friends"});
    home.type_in("name_first", "Ann");
    home.type_in("name_second", "Bob q");
    home.click_each({"start"});
    Record record = home.wait_for(has_plies(0));
    for (const Cell cell : queens_way) {
        home.click_queens_square(cell);
        record = home.wait_for(has_plies(record.match.ply() + 1));
    }
    EXPECT_EQ(record.match.outcome().value().winner, Seat::Second);
    EXPECT_THAT(record.seats, ElementsAre(PersonSeat{"Ann"}, PersonSeat{"Bob q"}));
    // The result reaches the panel a moment after the last move.
    EXPECT_TRUE(wait_until([&] {
        home.window().press("Return");
        return home.window().saved().match.ply() == 0;
    }));
    EXPECT_THAT(home.window().saved().seats, ElementsAre(PersonSeat{"Bob q"}, PersonSeat{"Ann"}));
    home.quit();
}

TEST(FamilyWindow, AQuickGameOfClassicLudo) {
    Home home{"ludo", std::make_shared<VirtualDisplay>()};
    home.click_each(
        {"new_game", "against_computer", "players.less", "players.less", "rules.1", "length.1"});
    home.type_in("name_green", "Ann");
    home.click_each({"start"});
    Record record = home.wait_for(has_plies(0));
    EXPECT_EQ(record.match.state().text(),
              "rules=classic finish=first length=quick green=0,1,57,57 blue=0,1,57,57 turn=green");
    const render::views::ludo::Geometry geometry{home.scene()};
    while (!record.match.outcome()) {
        const ludo::Position position = ludo::position_of(record.match.state());
        home.window().click(position.must_roll()
                                ? geometry.die(position.mover).centre()
                                : geometry
                                      .arrange(position)[position.mover][ludo::piece_of(
                                          ludo::HeuristicPlayer{}.choose(record.match, {}).move)]
                                      .centre);
        record = home.window().wait_for_turn(record.match.ply() + 1);
    }
    EXPECT_EQ(record.match.outcome()->code, "all-in-goal");
    home.quit();
}

TEST(FamilyWindow, TwoHomesPlayToTheEndByMessages) {
    const auto display = std::make_shared<VirtualDisplay>();
    Home bob{"queen", display};
    Home ann{"queen", display};
    ann.click_each({"new_game", "far_away"});
    ann.type_in("name_first", "Ann");
    ann.type_in("name_second", "Bob");
    ann.click_each({"start"});
    ann.wait_for(has_plies(0));

    Home* mover = &ann;
    Home* other = &bob;
    for (std::size_t ply = 1; ply <= queens_way.size(); ++ply) {
        mover->click_queens_square(queens_way[ply - 1]);
        mover->wait_for(has_plies(ply));
        EXPECT_TRUE(wait_until([&] {
            mover->window().press("ctrl+m");
            const auto shared = mover->window().saved().correspondence;
            return shared && shared->plies == ply;
        }));
        mover->wait_for(has_plies(ply));
        other->window().bring_forward();
        ply == 1 ? other->window().press("ctrl+v") : other->click_each({"paste_reply"});
        EXPECT_EQ(other->wait_for(has_plies(ply)).match.state().text(),
                  mover->window().saved().match.state().text());
        std::swap(mover, other);
    }
    EXPECT_THAT(ann.window().saved().seats, ElementsAre(PersonSeat{"Ann"}, RemoteSeat{"Bob"}));
    EXPECT_THAT(bob.window().saved().seats, ElementsAre(RemoteSeat{"Ann"}, PersonSeat{"Bob"}));
    EXPECT_EQ(ann.window().saved().match.outcome().value().winner, Seat::Second);
    for (Home* const home : {&ann, &bob}) {
        home->quit();
        EXPECT_EQ(home->kept_games(), 1U);
    }
}

}  // namespace parlor::testing::family_test
