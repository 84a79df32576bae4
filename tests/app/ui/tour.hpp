#pragma once

#include <functional>

#include "app/storage/record_file.hpp"
#include "tests/app/ui/study_driver.hpp"

namespace parlor::testing {

/// A seeded random game, played for so many plies or to its end.
inline Record random_game(std::string_view game, const app::Setup& setup, std::size_t plies) {
    Record record = launch_of(game, setup).record.value();
    Random random{2};
    while (record.match.ply() < plies && !record.match.outcome()) {
        const State& state = record.match.state();
        record.match.play(state.nth_move(random.below(state.move_count())));
    }
    return record;
}

/// Under a sanitizer, a review of a full board of checkers takes minutes. The tables know this one.
inline app::Setup quick_to_review(std::string_view game) {
    return game == "checkers" ? app::Setup{.position = "B:W23,32:B1,10"} : app::Setup{};
}

/// Goes through every screen and dialog, and calls `visit` with the name of each.
class Tour {
public:
    using Visit = std::function<void(const std::string&)>;

    Tour(StudyDriver& driver, Visit visit) : driver_{driver}, visit_{std::move(visit)} {}

    void go() {
        for (const CatalogEntry& entry : catalog()) {
            game_ = entry.info().name;
            play();
            new_game();
            study();
            lessons();
        }
        game_ = "all";
        messages();
        library();
        practice();
        other_screens();
    }

private:
    void start(Record record) { driver_.shell().screens().start_game(std::move(record)); }
    void visit(const std::string& name) { visit_(game_ + '-' + name); }
    void wait_for(const std::string& control) {
        EXPECT_TRUE(driver_.pass_until([&] { return driver_.shows(control); })) << control;
    }

    void visit_dialog(const std::string& name, SDL_Keycode key, Uint16 modifiers = KMOD_NONE) {
        driver_.press(key, modifiers);
        visit(name);
        driver_.shell().services().overlays.close();
    }

    [[nodiscard]] std::vector<Occupant> family() const {
        std::vector<Occupant> seats{PersonSeat{"Ann"}, PersonSeat{"Bob"}};
        seats.resize(launch_of(game_).record->seats.size(), ComputerSeat{.level = max_level});
        return seats;
    }

    void play() {
        start(launch_of(game_, {.level = max_level}).record.value());
        visit("start");
        visit_dialog("rules", SDLK_F1);
        visit_dialog("menu", SDLK_F10);
        start(random_game(game_, {.seats = family()}, SIZE_MAX));
        visit("over");
        Record record = random_game(game_, {.seats = family()}, game_ == "ludo" ? 150 : 11);
        record.match.go_to(record.match.outcome() ? record.match.ply() - 1 : record.match.ply());
        if (record.seats.size() == 2) {
            record.clocks = Clocks::set_to({std::chrono::minutes{30}, std::chrono::seconds{20}});
        }
        start(record);
        visit("playing");
        driver_.press(SDLK_PAGEUP);
        visit("looking-back");
        driver_.press(SDLK_END);
        if (record.seats.size() > 2) {
            visit_dialog("dice", SDLK_i);
            return;
        }
        driver_.press(SDLK_r, KMOD_LCTRL);
        visit("resign");
        driver_.press(SDLK_RETURN);
        wait_for("hide_result");
        driver_.pass(Seconds{0.5});
        visit("result");
    }

    void new_game() {
        driver_.press(SDLK_n);
        visit("new-game");
        for (const char* const company : {"against_computer", "with_friends", "far_away"}) {
            driver_.click_on(company);
            visit(company);
            driver_.click_on("previous_page");
        }
        driver_.click_on("against_computer");
        for (const char* const page : {"more", "house_rules", "rule_set"}) {
            if (driver_.shows(page)) {
                driver_.click_on(page);
                if (driver_.shows("opening")) {
                    driver_.adjust("opening", 2);
                    driver_.adjust("opening_number", 1);
                }
                visit(page);
                driver_.press(SDLK_ESCAPE);
            }
        }
        driver_.shell().services().overlays.close();
    }

    void study() {
        start(random_game(game_, quick_to_review(game_), game_ == "ludo" ? 24 : 6));
        driver_.press(SDLK_r);
        EXPECT_TRUE(driver_.pass_until([&] { return driver_.screen()->review().is_complete(); }));
        visit("review");
        driver_.press(SDLK_x);
        visit("fault");
        driver_.press(SDLK_a);
        EXPECT_TRUE(driver_.pass_until([&] {
            const Match& match = driver_.board().match();
            return match.outcome() || match.state().turn().by_chance ||
                   !driver_.board().suggestions().empty();
        }));
        visit("analysis");
        driver_.press(SDLK_a);
        visit("study");
        if (game_ != "ludo") {
            driver_.press(SDLK_d);
            visit("drill");
            driver_.press(SDLK_h);
            visit("drill-missed");
            driver_.press(SDLK_ESCAPE);
        }
    }

    void lessons() {
        driver_.press(SDLK_l, KMOD_LCTRL);
        visit("lessons");
        driver_.click_on("lesson_list.0");
        visit("lesson");
        driver_.press(SDLK_h);
        visit("lesson-hint");
    }

    void practice() {
        driver_.click_each({"menu", "menu_files"});
        visit("menu-files");
        driver_.click_each({"menu_first_page", "menu_practice"});
        visit("menu-practice");
        driver_.click_on("endings");
        visit("endings");
        driver_.click_on("ending_list.4");
        EXPECT_TRUE(driver_.pass_until([&] { return driver_.board().scene().may_move; }));
        visit("ending");
        write_atomically(driver_.home() / "1.pdn", "[FEN \"B:W22:B10\"] 10-14 1-0");
        driver_.always_choose(driver_.home() / "1.pdn");
        driver_.choose_in_menu("solve_problems");
        EXPECT_TRUE(driver_.pass_until(
            [&] { return driver_.board().match().state().text() == "B:W22:B10"; }));
        visit("problem");
        driver_.choose_in_menu("play_out");
        EXPECT_TRUE(driver_.pass_until([&] { return driver_.board().scene().may_move; }));
        driver_.step(10, 15);
        wait_for("play_on");
        visit("play-out");
        driver_.shell().screens().return_to_game();
    }

    void messages() {
        start(random_game("checkers", {.seats = {PersonSeat{"Ann"}, RemoteSeat{"Bob"}}}, 5));
        visit("to-send");
        driver_.press(SDLK_m, KMOD_LCTRL);
        visit("sent");
    }

    void library() {
        driver_.press(SDLK_h, KMOD_LCTRL);
        wait_for("continue_0");
        visit("home");
        driver_.shell().services().overlays.close();
        driver_.press(SDLK_l);
        wait_for("library.0");
        visit("your-games");
        driver_.click_on("rename_game.0");
        visit("rename");
        driver_.click_on("delete_game");
        visit("deleted");
        driver_.click_on("undo_delete");
        driver_.adjust("page", 1);
        wait_for("person");
        visit("results");
        driver_.shell().services().overlays.close();
    }

    void other_screens() {
        visit_dialog("settings", SDLK_s);
        visit_dialog("tables", SDLK_t, KMOD_LCTRL);
        driver_.press(SDLK_F1);
        driver_.press(SDLK_RIGHT);
        visit("keys");
        driver_.press(SDLK_ESCAPE);
        for (const auto& [name, key] :
             {std::pair{"puzzles", SDLK_p}, std::pair{"set-up", SDLK_e}}) {
            driver_.press(key);
            visit(name);
            driver_.press(SDLK_ESCAPE);
        }
        driver_.paste(
            "[Black \"Ann\"][White \"Bob\"] 11-15 1-0\n[Black \"Cy\"][White \"Di\"] 9-13 *");
        wait_for("file_games.1");
        visit("collection");
        driver_.click_on("file_games.1");
        visit("unfinished-pdn");
        visit_dialog("comment", SDLK_c);
        visit_dialog("tags", SDLK_t);
        visit_dialog("diagram", SDLK_e, KMOD_LCTRL);
        openings();
    }

    void openings() {
        write_atomically(driver_.home() / "1.pdn", "11-15 23-19 8-11 22-17 1-0\n11-15 22-18 0-1\n");
        driver_.paste("11-15 23-19 (22-18 15x22 25x18 (26x17)) (24-20) 8-11 22-17 4-8 25-22 *");
        EXPECT_TRUE(driver_.pass_until([&] { return driver_.shows("node.2"); }));
        driver_.press(SDLK_j);
        visit("typing");
        driver_.press(SDLK_ESCAPE);
        driver_.press(SDLK_b);
        visit("book");
        driver_.always_choose(driver_.home() / "1.pdn");
        // In the smallest window the tool scrolls inside a panel that scrolls too.
        ASSERT_TRUE(driver_.shows("choose_reference"));
        std::function{driver_.shell().ui().find("choose_reference")->activate}();
        driver_.press(SDLK_PAGEDOWN);
        wait_for("games_here");
        visit("reference");
    }

    StudyDriver& driver_;
    Visit visit_;
    std::string game_;
};

}  // namespace parlor::testing
