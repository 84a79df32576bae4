#pragma once

#include <gtest/gtest.h>

#include "app/ui/screens/study/study_screen.hpp"
#include "tests/app/ui/checkers_driver.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {

inline constexpr std::string_view three_games = R"([Event "Spring"]
[Black "Ada"]
[White "Bea"]
1. 11-15 23-19 2. 8-11 22-17 1-0

[Event "Autumn"]
[Black "Cy"]
[White "Ada"]
1. 11-15 22-18 2. 15x22 25x18 1/2-1/2

[Event "Autumn"]
[Black "Bea"]
[White "Cy"]
1. 9-13 22-18 2. 13-30 {never read} 0-1
)";

class StudyDriver : public CheckersDriver {
public:
    using CheckersDriver::CheckersDriver;

    [[nodiscard]] StudyScreen* screen() const {
        return dynamic_cast<StudyScreen*>(&shell().screens().top());
    }
    [[nodiscard]] const Study& study() const { return screen()->study(); }

    void paste(std::string_view text) {
        clipboard() = text;
        press(SDLK_v, KMOD_LCTRL);
        EXPECT_TRUE(pass_until([this] { return screen() != nullptr || !toast().empty(); }));
    }

    void open_three_games(const std::string& name = "club.pdn") {
        write_atomically(home() / name, three_games);
        drop(home() / name);
        EXPECT_TRUE(pass_until([this] { return shows("player"); }));
    }

    /// Opens a copy of one of the samples that have a fault, and returns where that is.
    std::filesystem::path open_sample(const std::string& name) {
        const std::filesystem::path file = home() / name;
        write_atomically(file, contents_of(source_path("tests/samples/faults") / name));
        drop(file);
        EXPECT_TRUE(pass_until([this] { return screen() != nullptr; }));
        return file;
    }

    [[nodiscard]] std::string copied() {
        press(SDLK_c, KMOD_LCTRL);
        return clipboard();
    }

    /// An empty name accepts the one that is offered.
    void save_as(std::string_view name) {
        press(SDLK_s, KMOD_LCTRL);
        EXPECT_TRUE(pass_until([this] { return shows("name"); }));
        type(name);
        press(SDLK_RETURN);
        shell().services().io.finish();
    }
};

}  // namespace parlor::testing
