#include <gmock/gmock.h>

#include "render/widgets/text_field.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing::input_test {

using ::testing::AllOf;
using ::testing::HasSubstr;

void drop_lines(const ShellDriver& driver, std::vector<std::string> lines) {
    SDL_Event event{};
    event.type = SDL_DROPTEXT;
    for (std::string& line : lines) {
        event.drop.file = line.data();
        driver.send(event);
    }
    event = {};
    event.type = SDL_DROPCOMPLETE;
    driver.send(event);
}

/// Opens the comment of a study's start.
TextField& comment_field(const ShellDriver& driver) {
    driver.type("ac");
    EXPECT_NE(driver.focus(), "");
    return *driver.shell().ui().focused_field();
}

TEST(DroppedText, OpensAsOneText) {
    ShellDriver driver{launch_of("checkers")};
    drop_lines(driver, {R"([Event "Dropped"])", "1. 11-15 23-19", "2. 8-11 22-17 *"});
    ASSERT_TRUE(driver.pass_until(
        [&] { return &driver.shell().screens().top() != &driver.shell().screens().game(); }));
    const Transcript study = driver.shell().screens().top().record().study.value();
    EXPECT_EQ(study.tag("Event"), "Dropped");
    EXPECT_EQ(study.match_at(MoveTree::root).length(), 4U);

    drop_lines(driver, {"B:W18:B14"});
    EXPECT_EQ(driver.board().match().state().text(), "B:W18:B14");
    // A dropped file ends with the same event, and has no text.
    drop_lines(driver, {});
    EXPECT_EQ(driver.toast(), "");
}

TEST(APasteThatBringsNothing, MayHaveBeenTooLargeAndErasesNothing) {
    ShellDriver driver{launch_of("checkers")};
    const auto advises_a_file = AllOf(HasSubstr("too much"), HasSubstr("file"));
    driver.press(SDLK_v, KMOD_LCTRL);
    EXPECT_THAT(driver.toast(), advises_a_file);

    const TextField& field = comment_field(driver);
    driver.type("kept");
    driver.press(SDLK_a, KMOD_LCTRL);
    driver.press(SDLK_v, KMOD_LCTRL);
    EXPECT_THAT(driver.toast(), advises_a_file);
    EXPECT_EQ(field.text(), "kept");
}

TEST(AFullField, SaysItsLimitWhenThatIsMet) {
    ShellDriver driver{launch_of("checkers")};
    const TextField& field = comment_field(driver);
    // A carriage return is dropped, and takes no room.
    while (driver.clipboard().size() < 8080) {
        driver.clipboard() += std::string(49, 'a') + ' ' + std::string(49, 'b') + "\r\n";
    }
    driver.press(SDLK_v, KMOD_LCTRL);
    EXPECT_EQ(driver.toast(), "");

    const auto expect_the_limit = [&] {
        EXPECT_THAT(driver.toast(), HasSubstr("8000 bytes"));
        EXPECT_EQ(field.text().size(), 8000U);
        driver.shell().services().toasts.dismiss();
    };
    driver.type("x");
    expect_the_limit();
    driver.press(SDLK_RETURN, KMOD_LSHIFT);
    expect_the_limit();
    driver.press(SDLK_v, KMOD_LCTRL);
    expect_the_limit();
}

TEST(TheKeypad, GivesArrowsOrWithNumLockDigits) {
    ShellDriver driver{launch_of("checkers")};
    driver.press(SDLK_KP_2, KMOD_LALT);
    EXPECT_EQ(driver.session().record().entry, &catalog().front());
    driver.press(SDLK_KP_2, KMOD_NUM | KMOD_LALT);
    EXPECT_EQ(driver.session().record().entry, &catalog()[1]);

    driver.press(SDLK_KP_1, KMOD_NUM | KMOD_LALT);
    const TextField& field = comment_field(driver);
    driver.type("abc");
    driver.press(SDLK_KP_4);
    driver.press(SDLK_KP_4, KMOD_NUM);
    driver.input_text("4");
    driver.press(SDLK_KP_7);
    driver.press(SDLK_KP_PERIOD);
    EXPECT_EQ(field.text(), "b4c");
}

TEST(AnInputMethod, TypesItsFirstWordInAFieldThatAKeyHasOpened) {
    const ShellDriver driver{launch_of("checkers")};
    driver.press(SDLK_a);
    driver.press(SDLK_c);
    SDL_Event composing{};
    composing.type = SDL_TEXTEDITING;
    driver.send(composing);
    driver.input_text("한글");
    ASSERT_NE(driver.shell().ui().focused_field(), nullptr);
    EXPECT_EQ(driver.shell().ui().focused_field()->text(), "한글");
}

TEST(AQuestionMark, OpensTheRulesFromItsKeyAlone) {
    const ShellDriver driver{launch_of("checkers")};
    driver.press(SDLK_SLASH);
    EXPECT_EQ(driver.shell().services().overlays.current(), nullptr);
    driver.press(SDLK_SLASH, KMOD_LSHIFT);
    EXPECT_NE(driver.shell().services().overlays.current(), nullptr);
}

}  // namespace parlor::testing::input_test
