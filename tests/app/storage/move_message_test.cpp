#include "app/storage/move_message.hpp"

#include <regex>

#include <gmock/gmock.h>

#include "app/catalog/catalog.hpp"
#include "app/session/session.hpp"
#include "app/storage/message_code.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/random.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing::move_message_test {

using ::testing::HasSubstr;

std::string sample() {
    return contents_of(source_path("tests/samples/message-1.txt"));
}

std::string position_in(const std::string& text) {
    return read_move_message(text, catalog()).value().game.match.state().text();
}

std::string refusal_of(const std::string& text) {
    return error_of([&] { return read_move_message(text, catalog()); });
}

/// The people here and the computers play at random, until a message is due.
void play_turn(Record& record, Random& random) {
    Session session{record};
    while (!session.match().outcome() && !session.awaits_remote()) {
        session.play(session.state().turn().by_chance ? session.roll()
                                                      : random.pick(session.state().legal_moves()));
    }
    record = session.record();
}

TEST(Messages, CarryEveryGameToItsEnd) {
    const std::vector<Occupant> two{PersonSeat{"Ann"}, RemoteSeat{"Пётр"}};
    const std::vector<std::pair<std::string, app::Setup>> games{
        {"checkers",
         {.options = {{"rules", "russian"}}, .seats = two, .odds = OddsChoice{Seat::Second, 1}}},
        {"sequencium", {.options = {{"turns", "double"}, {"size", "4"}}, .seats = two}},
        {"queen", {.position = "7,6:first", .seats = two}},
        {"ludo",
         {.options = {{"rules", "indian"}, {"length", "quick"}, {"stars", "fly"}, {"players", "3"}},
          .seats = {PersonSeat{"Ann"}, ComputerSeat{"heuristic"}, RemoteSeat{"Bob"}}}}};
    for (auto [name, setup] : games) {
        setup.seed = 5;
        Random random{1};
        std::optional<Record> here = new_record(find_game(catalog(), name), setup);
        std::optional<Record> there;
        while (!here->match.outcome()) {
            play_turn(*here, random);
            ASSERT_TRUE(is_due_to_send(*here)) << name;
            const std::string code = code_of(send_game(*here));
            EXPECT_LT(code.size(), 700U) << name;
            const MoveMessage message = read_move_message(code, catalog()).value();
            there =
                record_from_json(to_json(there ? continue_game(*there, message)
                                               : join_game(message, open_seats(message).front())),
                                 catalog());
            ASSERT_EQ(there->match.state().text(), here->match.state().text()) << name;
            ASSERT_TRUE(there->is_same_game(*here));
            std::swap(here, there);
        }
        EXPECT_EQ(here->labels().names, there->labels().names) << name;
        EXPECT_FALSE(is_due_to_send(*here) || is_due_to_send(*there)) << name;
    }
}

TEST(Messages, OfVersion1StillOpen) {
    const MoveMessage message = read_move_message(sample(), catalog()).value();
    EXPECT_EQ(message.game.match.state().text(),
              "W:W19,21,22,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,9,10,11,12,15");
    EXPECT_THAT(message.game.seats, ::testing::ElementsAre(RemoteSeat{"Ann"}, RemoteSeat{"Bob"}));
}

TEST(Messages, SurviveWhatMailProgramsDo) {
    const auto changed = [](const std::string& text, const char* pattern, const char* replacement) {
        return std::regex_replace(text, std::regex{pattern}, replacement);
    };
    const std::string lines = "\n" + sample();
    const std::string one_line = changed(lines, "\n", " ");
    const std::string older =
        to_code(R"({"g":"checkers","s":1,"t":"2026-01-01 10:00:00","f":0,"p":["Ann","Bob"],)"
                R"("m":[0,1,2,0,1,0,0,1,0],"o":{"rules":"international","captures":"optional"}})");
    const std::vector<std::string> mails{changed(lines, "\n", "\r\n> > "),
                                         changed(lines, "\n", "\nAB> "),
                                         changed(lines, "\n", "\n| "),
                                         changed(one_line, "(.{7})", "$1\n>> "),
                                         changed(one_line, "(.{30})", "$1=\r\n"),
                                         changed(changed(lines, "\n", "\n> "), "\n", " "),
                                         changed(lines, "\n", "\u00A0\u200B\n\n"),
                                         lowercase(lines),
                                         "Your turn [really]!" + lines + "On Monday, Bob wrote:" +
                                             changed("\n" + older, "\n", "\n> "),
                                         changed("\n" + older, "\n", "\n> ") + lines,
                                         lines + "-----Original Message-----\n" + older,
                                         older + older + lines};
    for (const std::string& mail : mails) {
        EXPECT_EQ(position_in(mail), position_in(sample())) << mail;
    }
}

TEST(Messages, WithAnyDigitChangedAreRefusedOrMeanTheSame) {
    const std::string mail = sample();
    int refused = 0;
    for (std::size_t at = mail.find("1:") + 2; at < mail.rfind(']'); ++at) {
        std::string damaged = mail;
        damaged[at] = damaged[at] == '0' ? '1' : '0';
        try {
            EXPECT_EQ(position_in(damaged), position_in(mail));
        } catch (const InputError& error) {
            EXPECT_THAT(error.what(), HasSubstr("damaged"));
            ++refused;
        }
    }
    EXPECT_GT(refused, 150);
}

TEST(Messages, NameWhatIsWrongWithThem) {
    const auto with = [](const std::string& fields) {
        return refusal_of(
            to_code(R"({"g":"checkers","s":1,"t":"","f":0,"p":["A","B"],"m":[],)" + fields + '}'));
    };
    EXPECT_THAT(with(R"("m":[0,99])"), HasSubstr("move 2 is not legal"));
    EXPECT_THAT(with(R"("g":"chess")"), HasSubstr("no game 'chess'"));
    EXPECT_THAT(with(R"("p":["A",{"l":1,"c":"/bin/sh -c x"}])"), HasSubstr("no computer player"));
    EXPECT_THAT(with(R"("p":["A",{"l":1}])"), HasSubstr("between people"));
    EXPECT_THAT(with(R"("f":2)"), HasSubstr("sender"));
    EXPECT_THAT(with(R"("h":[3,0])"), HasSubstr("odds"));
    EXPECT_THAT(refusal_of(to_code(std::string(60'000, '['))), HasSubstr("nested"));
    EXPECT_THAT(refusal_of("[PARLOR2:00]"), HasSubstr("newer Parlor"));
    EXPECT_THAT(refusal_of("[PARLOR1:" + std::string(500'000, 'a') + ']'),
                HasSubstr("limit of 16000"));
    EXPECT_FALSE(read_move_message("[Event \"Parlor game\"] {[parlor] is fun} 11-15 *", catalog()));
}

}  // namespace parlor::testing::move_message_test
