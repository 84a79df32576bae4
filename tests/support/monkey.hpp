#pragma once

#include <array>
#include <string>

#include "engine/core/random.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing {

/// Uses the window at random, by the events that SDL would send. It saves and opens only one file,
/// in its own home.
class Monkey {
public:
    Monkey(ShellDriver& driver, std::uint64_t seed) : driver_{driver}, random_{seed} {
        driver_.always_choose(driver_.home() / (seed % 2 == 0 ? "monkey.pdn" : "monkey.json"));
        resize();
    }

    /// How many events it has sent.
    [[nodiscard]] std::int64_t events() const { return events_; }

    /// Does one thing, and lets a moment pass.
    void act() {
        struct Habit {
            int weight;
            void (Monkey::*action)();
        };
        static constexpr std::array habits{Habit{300, &Monkey::try_a_move},
                                           Habit{90, &Monkey::click_a_control},
                                           Habit{40, &Monkey::click_anywhere},
                                           Habit{90, &Monkey::drag},
                                           Habit{60, &Monkey::hover},
                                           Habit{30, &Monkey::turn_wheel},
                                           Habit{270, &Monkey::steer},
                                           Habit{80, &Monkey::use_shortcut},
                                           Habit{15, &Monkey::type},
                                           Habit{8, &Monkey::paste},
                                           Habit{8, &Monkey::switch_game},
                                           Habit{6, &Monkey::resize},
                                           Habit{3, &Monkey::look}};
        int lot = random_.between(0, 999);
        for (const Habit& habit : habits) {
            if (lot -= habit.weight; lot < 0) {
                (this->*habit.action)();
                break;
            }
        }
        driver_.pass(Seconds{random_.between(0, 300) / 1000.0});
        if (driver_.shell().has_quit()) {
            driver_.restart();
            resize();
        }
    }

private:
    Point point_in(const Rect& rect) {
        const Point share{real(random_.between(0, 999)), real(random_.between(0, 999))};
        return rect.corner() + Point{share.x * rect.width, share.y * rect.height} * 0.001F;
    }

    Point anywhere() {
        const Extent size = driver_.shell().size();
        return point_in(Rect{0, 0, real(size.width), real(size.height)}.inset(-20));
    }

    void click(Point at, Uint8 which = SDL_BUTTON_LEFT) {
        driver_.click(at, which);
        events_ += 2;
    }

    void press(SDL_Keycode key, Uint16 modifiers = KMOD_NONE) {
        driver_.press(key, modifiers);
        ++events_;
    }

    /// Two clicks that lie as a short diagonal move does.
    void try_a_move() {
        const Rect board = driver_.shell().layout().board;
        const Point from = point_in(board);
        const Point way{random_.percent(50) ? 1.F : -1.F, random_.percent(70) ? -1.F : 1.F};
        click(from);
        click(from + way * (board.width * 0.116F * (random_.percent(75) ? 1.F : 2.F)));
    }

    void click_a_control() {
        if (const std::vector<Control>& controls = driver_.controls(); !controls.empty()) {
            click(point_in(controls[random_.below(controls.size())].rect));
        }
    }

    void click_anywhere() {
        driver_.use_finger(random_.percent(20));
        click(anywhere(), random_.percent(60) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT);
    }

    /// Now and then the button is left down, so that other things happen in mid-drag.
    void drag() {
        const Point from = anywhere();
        const Point to = anywhere();
        driver_.button(from, true);
        for (const float share : {0.1F, 0.5F, 1.F}) {
            driver_.hover(mix(from, to, share));
        }
        events_ += 4;
        if (random_.percent(80)) {
            driver_.button(to, false);
            ++events_;
        }
    }

    void hover() {
        driver_.hover(anywhere());
        ++events_;
    }

    void turn_wheel() {
        driver_.wheel(random_.between(-3, 3));
        ++events_;
    }

    void steer() {
        constexpr std::array keys{SDLK_LEFT,   SDLK_RIGHT,  SDLK_UP,     SDLK_DOWN,
                                  SDLK_RETURN, SDLK_RETURN, SDLK_RETURN, SDLK_TAB,
                                  SDLK_ESCAPE, SDLK_ESCAPE, SDLK_END};
        press(random_.pick(keys), random_.percent(10) ? KMOD_LSHIFT : KMOD_NONE);
    }

    void use_shortcut() {
        constexpr std::array named{SDLK_PAGEUP, SDLK_PAGEDOWN,  SDLK_HOME, SDLK_DELETE, SDLK_F1,
                                   SDLK_F3,     SDLK_BACKSPACE, SDLK_F10,  SDLK_F11};
        if (random_.percent(25)) {
            press(random_.pick(named));
        } else if (const int letter = random_.between('a', 'z');
                   letter != 'q' || random_.percent(10)) {
            press(letter, random_.percent(25) ? KMOD_LCTRL : KMOD_NONE);
        }
    }

    void type() {
        constexpr std::array texts{"é",      "Шашки",    "Ντάμα", "西洋跳棋",   "داما",
                                   "\u0301", "\xFF\xC3", "?",     "+",          "-",
                                   "\"{}\\", " ",        "%s{0}", "example.org"};
        driver_.input_text(random_.pick(texts));
        ++events_;
    }

    /// What was last copied, or something else; whole or damaged.
    void paste() {
        constexpr std::array texts{"B:W18,K27,26:B12,15,K3",
                                   "1. 11-15 23-19 {Ωραία} 2. 8-11 (2. 9-14 22-17) 22-17 1-0",
                                   "[Event \"A\"]\n1. 9-13 *\n\n[Event \"B\"]\n1. 11-15 22-18 *",
                                   "r1r2b5b6/r6r3b4b3/r5r4b3b2/r6r7b2b1:red",
                                   "green=52,57,57,57 blue=54,30,0,0 die=5",
                                   "5,4",
                                   R"([Black "A"][White "B"] 9-13 *)",
                                   ""};
        std::string& text = driver_.clipboard();
        if (random_.percent(60)) {
            text = random_.pick(texts);
        }
        if (!text.empty() && random_.percent(30)) {
            text[random_.below(text.size())] = static_cast<char>(random_.between(1, 255));
        }
        press(SDLK_v, KMOD_LCTRL);
    }

    void switch_game() { press(SDLK_1 + random_.between(0, 4), KMOD_LALT); }

    void resize() {
        constexpr std::array usual{Extent{640, 480}, Extent{1280, 800}, Extent{400, 700}};
        const int most = random_.percent(50) ? 3 : 700;
        driver_.resize(random_.percent(80)
                           ? random_.pick(usual)
                           : Extent{random_.between(1, most), random_.between(1, most)},
                       random_.percent(90) ? 1.F : 2.F);
        ++events_;
    }

    void look() { static_cast<void>(driver_.draw()); }

    ShellDriver& driver_;
    Random random_;
    std::int64_t events_ = 0;
};

}  // namespace parlor::testing
