// What the real program prints, and what it does when it cannot.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace parlor::testing::output_test {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// An escape code, a C1 code and a byte that is not UTF-8.
const std::string codes = "\x1b[2J\xc2\x9b\xff";
const std::string codes_as_text = R"(\x1b[2J\u009b\xff)";

auto shows_as_text(const std::string& text = codes_as_text) {
    return AllOf(HasSubstr(text), Not(HasSubstr("\x1b")), Not(HasSubstr("\x9b")),
                 Not(HasSubstr("\xff")));
}

/// A folder in which a shell runs the program as `"$0"`, with the codes as `"$1"`.
class Output : public ::testing::Test {
protected:
    struct Ending {
        std::optional<int> code;
        std::string printed;
    };

    [[nodiscard]] Ending run(const std::string& script, const std::string& input = "") const {
        Process shell{{"sh", "-c", script, PARLOR_PROGRAM, codes},
                      {{"HOME=" + folder.path().string(), "XDG_DATA_HOME", "XDG_CONFIG_HOME"},
                       folder.path(),
                       input}};
        const std::optional<int> code = shell.exit_code();
        return {code, shell.output() + shell.errors()};
    }

    TemporaryFolder folder;
};

TEST_F(Output, ShowsTheCodesInANameAsText) {
    for (const char* const command :
         {R"("$0" replay "$1")", R"("$0" convert "$1" out.json)", R"("$0" --terminal "./$1")",
          R"("$0" bench queen "$1")", R"("$0" mine checkers "$1/none")",
          R"("$0" match queen random random --games 2 --save "$1")",
          R"(XDG_DATA_HOME="$PWD/$1" "$0" tables)"}) {
        EXPECT_THAT(run(command).printed, shows_as_text()) << command;
    }
    EXPECT_THAT(run(R"("$0" match queen random random --games 2 --json --save "j$1")").printed,
                shows_as_text(R"(\u001b[2J\u009b)"));
}

TEST_F(Output, ShowsTheCodesInAnEnginesNameAsText) {
    std::ofstream{folder / codes} << "#!/bin/sh\nexec '" PARLOR_PROGRAM "' engine\n";
    std::filesystem::permissions(folder / codes, std::filesystem::perms::owner_all);
    for (const char* const command : {R"("$0" queen --terminal --seats "human,./$1")",
                                      R"("$0" match queen "./$1" random --games 2 --no-save)",
                                      R"("$0" simulate queen "./$1" --games 2)"}) {
        EXPECT_THAT(run(command).printed, shows_as_text()) << command;
    }
}

TEST_F(Output, ShowsTheCodesInAResultAndInEchoedInputAsText) {
    std::ofstream{folder / "game.json"} << R"({"format": "parlor-record", "version": 1,
        "game": "checkers", "seats": [{"player": "human"}, {"player": "human"}],
        "start": "B:W21:B1", "moves": [],
        "result": {"winner": "black", "reason": "\u001b]0;TITLE\u0007\u009b2J"}})";
    EXPECT_THAT(run(R"("$0" game.json --terminal)").printed,
                shows_as_text(R"(\x1b]0;TITLE\x07\u009b2J)"));
    EXPECT_THAT(run(R"("$0" checkers --terminal)", codes + "\n").printed,
                shows_as_text("> " + codes_as_text));
}

TEST_F(Output, OfTheWindowShowsTheCodesInAWarningAsText) {
    std::filesystem::create_directories(folder / "parlor/games");
    std::ofstream{folder / ("parlor/games/checkers-" + codes + ".json")} << "damaged";
    const std::string home = folder.path();
    const Process window{
        {PARLOR_PROGRAM, "--mute"},
        {{"SDL_VIDEODRIVER=dummy", "XDG_DATA_HOME=" + home, "XDG_CONFIG_HOME=" + home}}};
    ASSERT_TRUE(wait_until([&] { return window.errors().ends_with('\n'); }));
    EXPECT_THAT(window.errors(), shows_as_text());
}

TEST_F(Output, ToAFullOrClosedStandardErrorChangesNoExitCode) {
    std::ofstream{folder / "one.txt"} << "11-15\n";
    // Descriptor 4 is a pipe whose only reader has gone.
    const std::string with_pipe = "rm -f pipe; mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; ";
    for (const std::string errors : {" 2>/dev/full", " 2>&-", " 2>&4"}) {
        const auto code_of = [&](const char* arguments) {
            return run(fmt::format(R"({}"$0" {}{})", with_pipe, arguments, errors)).code;
        };
        EXPECT_EQ(code_of("replay nofile"), 1) << errors;
        EXPECT_EQ(code_of("--no-such-flag"), 2) << errors;
        // This warns that its openings repeat, and then goes on.
        EXPECT_EQ(code_of("match checkers random random --openings one.txt --games 4 --no-save"), 0)
            << errors;
    }
    EXPECT_EQ(run(R"("$0" tables >/dev/full 2>/dev/full)").code, 1);
    EXPECT_EQ(run(R"("$0" tables >&- 2>&-)").code, 1);
}

}  // namespace parlor::testing::output_test
