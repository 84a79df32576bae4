// Games between two homes, by messages.

#include <gmock/gmock.h>

#include "app/storage/message_code.hpp"
#include "app/storage/move_message.hpp"
#include "tests/app/ui/tour.hpp"

namespace parlor::testing::far_away_test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string send(StudyDriver& home) {
    home.press(SDLK_m, KMOD_LCTRL);
    return home.clipboard();
}

/// Returns what the window has to say against the message.
std::string receive(StudyDriver& home, const std::string& message) {
    home.shell().services().toasts.dismiss();
    home.clipboard() = message;
    home.press(SDLK_v, KMOD_LCTRL);
    std::string refusal = home.toast();
    EXPECT_TRUE(home.pass_until([&] {
        return home.board().match().ply() == home.match().ply() && !home.board().is_animating();
    }));
    home.pass(Seconds{1});
    return refusal;
}

class TwoHomes : public ::testing::Test {
public:
    void SetUp() override {
        ann.step(11, 15);
        first = send(ann);
    }

    StudyDriver ann{launch_of("checkers", {.seats = {PersonSeat{"Ann"}, PersonSeat{"Bob"}}})};
    StudyDriver bob;
    std::string first;
};

TEST_F(TwoHomes, ShowTheNewMoveAndKeepOneRowEach) {
    EXPECT_THAT(first, StartsWith("Checkers: Ann moves 11 to 15. Bob is to move.\n"));
    EXPECT_LT(first.size(), 360U);
    bob.clipboard() = first;
    bob.press(SDLK_v, KMOD_LCTRL);
    EXPECT_EQ(bob.board().match().ply(), 0U);
    ASSERT_TRUE(bob.pass_until([&] { return bob.board().scene().may_move; }));
    EXPECT_THAT(bob.session().record().seats, ElementsAre(RemoteSeat{"Ann"}, PersonSeat{"Bob"}));
    EXPECT_TRUE(bob.board().scene().is_flipped);
    bob.step(23, 19);
    bob.click_on("send_move");

    ann.press(SDLK_4, KMOD_LALT);
    ann.restart();
    EXPECT_EQ(receive(ann, bob.clipboard()), "");
    EXPECT_EQ(ann.match().state().text(), bob.match().state().text());
    EXPECT_THAT(ann.listed(), ElementsAre("Ann – Bob"));
    EXPECT_THAT(bob.listed(), ElementsAre("Ann – Bob"));
}

TEST_F(TwoHomes, KeepClicksThatComeWhileTheNewMoveIsShown) {
    bob.clipboard() = first;
    bob.press(SDLK_v, KMOD_LCTRL);
    click_squares(bob, 23, 19);
    for (int frame = 0; frame < 40; ++frame) {
        bob.pass(Seconds{0.05});
    }
    EXPECT_EQ(bob.match().ply(), 2U);
}

TEST_F(TwoHomes, SendALinkOnceTheSettingsHaveASite) {
    receive(bob, first);
    bob.step(23, 19);
    bob.press(SDLK_s);
    bob.click_on("site");
    bob.type("example.org/parlor/");
    bob.press(SDLK_ESCAPE);
    const std::string message = send(bob);
    const std::string link{words(message).back()};
    EXPECT_THAT(link, StartsWith("https://example.org/parlor/#parlor1:"));
    EXPECT_EQ(link.find_first_not_of("0123456789abcdef", link.rfind(':') + 1), link.size() - 1);

    EXPECT_THAT(receive(ann, link.substr(0, link.size() - 9)), HasSubstr("cut short"));
    EXPECT_EQ(receive(ann, "> " + link.substr(0, 70) + "\r\n> " + link.substr(70) + " bad"), "");
    EXPECT_EQ(ann.match().ply(), 2U);
}

TEST(WebAddresses, AreTakenAsPeopleTypeThem) {
    EXPECT_EQ(web_address(" example.org "), "https://example.org/");
    EXPECT_EQ(web_address("HTTP://localhost:8000/index.html#parlor1:00/"),
              "HTTP://localhost:8000/index.html");
    for (const char* const wrong :
         {"", "parlor", "https://", "a.org/my site", "ftp://a.org", "#x"}) {
        EXPECT_EQ(web_address(wrong), "") << wrong;
    }
}

TEST(APage, OffersOnlyWhatABrowserCanDo) {
    ShellDriver driver;
    const auto count_for_desktops = [&] {
        return std::ranges::count_if(driver.shell().actions().all(), [](const Action& action) {
            return action.id == "quit" || action.id == "full_screen" || action.id == "tables";
        });
    };
    EXPECT_EQ(count_for_desktops(), 3);
    driver.shell().services().platform.page_address = "https://example.org/";
    EXPECT_EQ(count_for_desktops(), 0);
    EXPECT_EQ(driver.shell().services().preferences.site(), "https://example.org/");
}

TEST_F(TwoHomes, CannotMoveForEachOtherOrTakeBackWhatWasSent) {
    ann.step(23, 19);
    ann.press(SDLK_u);
    EXPECT_EQ(ann.match().ply(), 1U);
    ann.press(SDLK_HOME);
    EXPECT_FALSE(ann.shows("play_on"));
    receive(bob, first);
    bob.step(23, 19);
    bob.press(SDLK_u);
    bob.press(SDLK_u);
    EXPECT_EQ(bob.match().ply(), 1U);
}

TEST_F(TwoHomes, NameAMessageThatDoesNotFitAndChangeNothing) {
    StudyDriver other_bob;
    receive(other_bob, first);
    other_bob.step(22, 17);
    const std::string diverging = send(other_bob);
    receive(bob, first);
    bob.step(23, 19);
    const std::string reply = send(bob);
    receive(ann, reply);
    bob.click_each({"menu", "play_here"});
    bob.step(8, 11);
    bob.step(22, 17);
    bob.shell().screens().game().save();

    const std::string before = to_json(ann.session().record());
    std::string damaged = reply;
    damaged[damaged.size() - 20] ^= 1;
    EXPECT_THAT(receive(ann, first), HasSubstr("older message"));
    EXPECT_THAT(receive(ann, reply), HasSubstr("already has"));
    EXPECT_THAT(receive(ann, diverging), HasSubstr("differs from your game at move 1"));
    EXPECT_THAT(receive(ann, damaged), HasSubstr("damaged"));
    EXPECT_THAT(receive(ann, reply.substr(0, reply.size() - 30)), HasSubstr("cut short"));
    EXPECT_THAT(receive(ann, reply.substr(reply.size() - 90)), HasSubstr("cut short"));
    EXPECT_THAT(receive(ann, send(bob)), HasSubstr("a move for Black that was not made here"));
    EXPECT_EQ(to_json(ann.session().record()), before);
    EXPECT_EQ(ann.listed().size(), 1U);
}

TEST_F(TwoHomes, PasteOnTheHomeScreenToo) {
    bob.press(SDLK_h, KMOD_LCTRL);
    bob.clipboard() = "hello";
    bob.click_on("paste_message");
    EXPECT_THAT(bob.toast(), HasSubstr("copy the whole message"));
    EXPECT_EQ(receive(bob, first), "");
    EXPECT_EQ(bob.match().ply(), 1U);
    EXPECT_EQ(bob.shell().services().preferences.settings().own_name, "Bob");
}

TEST_F(TwoHomes, AgreeADraw) {
    receive(bob, first);
    bob.step(23, 19);
    bob.click_each({"offer_draw", "confirm"});
    EXPECT_THAT(send(bob), HasSubstr("Bob offers a draw."));
    receive(ann, bob.clipboard());
    ann.click_on("accept");
    ASSERT_TRUE(ann.pass_until([&] { return ann.shows("send_move"); }));
    EXPECT_EQ(receive(bob, send(ann)), "");
    EXPECT_EQ(bob.match().outcome().value().code, "agreement");
    EXPECT_FALSE(bob.session().can_undo());
}

TEST_F(TwoHomes, AcceptAResignationThatCrossedTheReply) {
    receive(bob, first);
    bob.step(23, 19);
    send(bob);
    ann.press(SDLK_d);
    EXPECT_FALSE(ann.shows("confirm"));
    ann.click_each({"resign", "confirm"});
    EXPECT_EQ(receive(bob, send(ann)), "");
    EXPECT_EQ(bob.match().outcome().value().winner, Seat::Second);
    EXPECT_EQ(bob.match().ply(), ann.match().ply());
}

TEST_F(TwoHomes, TakeAMessageAboutAGameThatIsBeingDeleted) {
    receive(bob, first);
    bob.press(SDLK_l);
    ASSERT_TRUE(bob.pass_until([&] { return bob.shows("library.0"); }));
    bob.click_on("delete_game.0");
    bob.shell().screens().receive(read_move_message(first, catalog()).value());
    ASSERT_TRUE(bob.pass_until([&] { return bob.board().match().ply() == 1; }));
    EXPECT_THAT(bob.listed(), ElementsAre("Ann – Bob"));
}

TEST(SendingAMove, ForgetsTheMovesThatWereUndone) {
    StudyDriver home{launch_of("checkers", {.seats = people()})};
    home.step(11, 15);
    home.step(23, 19);
    home.press(SDLK_u);
    send(home);
    EXPECT_FALSE(home.session().can_redo());
}

TEST(ThreeHomes, AskWhoHasPastedTheFirstMessage) {
    StudyDriver ann{
        launch_of("ludo", {.options = {{"players", "3"}},
                           .seats = {RemoteSeat{"Bob"}, PersonSeat{"Ann"}, RemoteSeat{"Cat"}}})};
    StudyDriver cat;
    cat.clipboard() = send(ann);
    cat.press(SDLK_v, KMOD_LCTRL);
    EXPECT_FALSE(cat.shows("seat.1"));
    cat.click_on("seat.2");
    EXPECT_THAT(cat.session().record().seats,
                ElementsAre(RemoteSeat{"Bob"}, RemoteSeat{"Ann"}, PersonSeat{"Cat"}));
}

TEST_F(TwoHomes, ResignAndInviteToARematch) {
    receive(bob, first);
    bob.click_each({"resign", "confirm"});
    EXPECT_THAT(send(bob), StartsWith("Checkers: Bob resigned. Ann wins!\n"));
    receive(ann, bob.clipboard());
    ASSERT_TRUE(ann.pass_until([&] { return ann.shows("rematch"); }));
    ann.click_each({"rematch", "send_move"});
    EXPECT_THAT(ann.clipboard(),
                StartsWith("Checkers: Ann invites you to a game. Bob is to move.\n"));
    receive(bob, ann.clipboard());
    EXPECT_THAT(bob.session().record().seats, ElementsAre(PersonSeat{"Bob"}, RemoteSeat{"Ann"}));
    EXPECT_EQ(bob.listed().size(), 2U);
}

}  // namespace parlor::testing::far_away_test
