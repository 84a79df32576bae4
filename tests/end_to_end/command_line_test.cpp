#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace parlor::testing {
namespace {

using ::testing::HasSubstr;

struct Ending {
    std::optional<int> code;
    std::string output;
    std::string errors;
};

Ending run_unseen(std::vector<std::string> arguments, const std::string& input = "",
                  const std::string& driver = "SDL_VIDEODRIVER") {
    const TemporaryFolder home;
    arguments.insert(arguments.begin(), PARLOR_PROGRAM);
    Process program{
        arguments,
        {{"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME",
          driver, "HOME=" + home.path().string(), "LC_ALL=tr_TR.UTF-8"},
         home.path(),
         input}};
    return {program.exit_code(), program.output(), program.errors()};
}

TEST(CommandLine, SaysSoWhenThereIsNoDisplay) {
    const Ending ending = run_unseen({});
    EXPECT_EQ(ending.code, 1);
    EXPECT_THAT(ending.errors, HasSubstr("no display"));
}

TEST(CommandLine, ASequentialTestResumesToTheSameResult) {
    const TemporaryFolder folder;
    const auto report_with = [](const std::vector<std::string>& flags) {
        std::vector<std::string> arguments{"match",  "checkers", "computer:level=2",
                                           "random", "--sprt",   "-50,150"};
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        const Ending ending = run_unseen(arguments);
        EXPECT_EQ(ending.code, 0) << ending.errors;
        return ending.output.substr(0, ending.output.find("Saved"));
    };
    const std::string whole = report_with({"--games", "200", "--jobs", "1", "--no-save"});
    EXPECT_THAT(whole, HasSubstr("Passed"));
    const std::string saved = folder.path().string();
    EXPECT_THAT(report_with({"--games", "5", "--save", saved}), HasSubstr("Undecided"));
    EXPECT_EQ(report_with({"--games", "200", "--jobs", "3", "--save", saved}), whole);
}

TEST(CommandLine, SpeaksHub) {
    EXPECT_THAT(run_unseen({"engine", "--hub"}, "hub\nping\n").output,
                ::testing::EndsWith("wait\npong\n"));
}

TEST(CommandLine, TellsBadUsageFromBadInput) {
    const std::vector<std::tuple<std::vector<std::string>, int, std::string>> cases{
        {{"--frobnicate"}, 2, "--frobnicate"},
        {{"chess"}, 2, "there is no game 'chess'"},
        {{"--level", "11"}, 2, "from 1 to 10"},
        {{"queen", "--level", "max"}, 2, "no Maximum level"},
        {{"match", "queen", "random", "random", "--sprt", "5,0"}, 2, "less than the second"},
        {{"match", "queen", "random", "random", "--sprt", "0,5", "--beta", "1"}, 2, "--beta must"},
        {{"--level"}, 2, "--level"},
        {{"--rules", "turkish"}, 2, "rules must be english, international"},
        {{"ludo", "--captures", "optional"}, 2, "no option 'captures'"},
        {{"bench", "--rules", "russian"}, 2, "needs the name of a game"},
        {{"--seats", "human"}, 2, "2 seats"},
        {{"--seats", "human,nobody"}, 2, "no computer player 'nobody'"},
        {{"--seed", "-1"}, 2, "seed must be"},
        {{"--speed", "warp"}, 2, "slow, normal, fast or instant"},
        {{"--mute", "engine"}, 2, "--mute"},
        {{"convert", "in.pdn", "out.txt"}, 2, ".pdn, .json, .png, .svg or .mp4"},
        {{"book", "ludo"}, 2, "ludo has no opening book"},
        {{"book", "--positions", "0"}, 2, "--positions must be"},
        {{"solve", "ludo"}, 2, "cannot solve ludo"},
        {{"solve", "sequencium", "--size", "2"}, 2, "size"},
        {{"solve", "sequencium", "--size", "3", "--checkpoint", "absent/proof"}, 1, "cannot write"},
        {{"--position", "B:W33:B1"}, 1, "square '33'"},
        {{"match", "queen", "random", "random", "--position", "1"}, 1, "--position: '1'"},
        {{"simulate", "queen", "--position", ""}, 1, "--position: ''"},
        {{"simulate", "queen", "--position", "0,0"}, 1, "the game is over"},
        {{"missing.json"}, 1, "cannot read missing.json"},
    };
    for (const auto& [arguments, code, cause] : cases) {
        const Ending ending = run_unseen(arguments);
        EXPECT_EQ(ending.code, code) << cause;
        EXPECT_THAT(ending.errors, HasSubstr(cause));
        EXPECT_EQ(ending.output, "");
    }
}

TEST(CommandLine, RefusesToStartIfItCannotSave) {
    const Ending ending = run_unseen({"--save", "no/such/folder.pdn"}, "", "SDL_VIDEODRIVER=dummy");
    EXPECT_EQ(ending.code, 1);
    EXPECT_THAT(ending.errors, HasSubstr("cannot write no/such/folder.pdn"));
}

TEST(CommandLine, FailsIfItsOutputCannotBeWritten) {
    Process program{{"sh", "-c", R"("$0" simulate queen --games 1 >/dev/full)", PARLOR_PROGRAM},
                    {}};
    EXPECT_EQ(program.exit_code(), 1);
    EXPECT_THAT(program.errors(), HasSubstr("cannot write to standard output"));
}

TEST(CommandLine, HelpAndVersionSucceed) {
    EXPECT_THAT(run_unseen({"--help"}).output, HasSubstr("--board-only"));
    const Ending version = run_unseen({"--version"});
    EXPECT_EQ(version.code, 0);
    EXPECT_THAT(version.output, ::testing::StartsWith("parlor "));
}

TEST(CommandLine, TheEngineNeedsNoDisplay) {
    const Ending ending = run_unseen({"engine"}, "POSITION b:w18,k27:b12,16.\nshow\nperft 1");
    EXPECT_EQ(ending.code, 0);
    EXPECT_EQ(ending.output, "ok\nok B:W18,K27:B12,16\nok 2\n");
}

}  // namespace
}  // namespace parlor::testing
