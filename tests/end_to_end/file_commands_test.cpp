#include <gmock/gmock.h>

#include "app/storage/json.hpp"
#include "app/storage/library.hpp"
#include "app/storage/record_file.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/process.hpp"

namespace parlor::testing {
namespace {

using ::testing::HasSubstr;

/// Runs the program with no display, in a folder that has a sound and a faulty game in `in.pdn`.
class FileCommands : public ::testing::Test {
public:
    FileCommands() { std::ofstream{folder / "in.pdn"} << games; }

    std::optional<int> run(std::vector<std::string> arguments, const std::string& input = "") {
        arguments.insert(arguments.begin(), PARLOR_PROGRAM);
        Process program{
            arguments,
            {{"DISPLAY", "WAYLAND_DISPLAY", "XDG_DATA_HOME=" + (folder / "data").string()},
             folder.path(),
             input}};
        const std::optional<int> code = program.exit_code();
        output = program.output();
        errors = program.errors();
        return code;
    }

    /// Copies one of the samples that have a fault into the folder, and returns its bytes.
    [[nodiscard]] std::string bring(const std::string& name) const {
        std::string bytes = contents_of(source_path("tests/samples/faults") / name);
        std::ofstream{folder / name} << bytes;
        return bytes;
    }

    const std::string games = "11-15 22-18 *\n9-13 32-28 *\n";
    const TemporaryFolder folder;
    std::string output;
    std::string errors;
};

TEST_F(FileCommands, ReplayNamesFaultyGamesAndCountsTheRest) {
    EXPECT_EQ(run({"replay", "in.pdn"}), 1);
    EXPECT_EQ(output,
              "game 2, line 2, ply 2: '32-28' is illegal: the piece on 32 is blocked\n"
              "games=2 legal=1 plies=2\n");
    EXPECT_EQ(errors, "");
    EXPECT_EQ(run({"replay", "in.pdn", "--json"}), 1);
    EXPECT_EQ(Json::parse(output)["faults"][0]["game"], 2);
}

TEST_F(FileCommands, ReplayChecksARecord) {
    std::string record = contents_of(source_path("tests/samples/played.json"));
    std::ofstream{folder / "sound.json"} << record;
    EXPECT_EQ(run({"replay", "sound.json"}), 0);
    EXPECT_EQ(output, "games=1 legal=1 plies=4\n");

    std::ofstream{folder / "faulty.json"} << record.replace(record.find("15x22"), 5, "15-19");
    EXPECT_EQ(run({"replay", "faulty.json"}), 1);
    EXPECT_THAT(output, HasSubstr("game 1, line 22, ply 3: '15-19' is illegal"));
}

TEST_F(FileCommands, ConvertWritesWithNoDisplay) {
    EXPECT_EQ(run({"convert", "in.pdn", "one.json"}), 0);
    EXPECT_THAT(errors, HasSubstr("took game 1 of 2"));
    EXPECT_EQ(run({"convert", "one.json", "one.png", "--ply", "1", "--size", "100"}), 0);
    EXPECT_EQ(contents_of(folder / "one.png").substr(1, 3), "PNG");
}

TEST_F(FileCommands, ConvertRefusesRatherThanLoseAnything) {
    EXPECT_EQ(run({"convert", "in.pdn", "./in.pdn", "--game", "1"}), 2);
    EXPECT_EQ(contents_of(folder / "in.pdn"), games);
    EXPECT_EQ(run({"convert", "in.pdn", "two.json", "--game", "2"}), 1);
    EXPECT_FALSE(exists(folder / "two.json"));
    EXPECT_EQ(run({"convert", "in.pdn", "two.mp4", "--game", "2"}), 1);
    EXPECT_FALSE(exists(folder / "two.mp4"));
}

TEST_F(FileCommands, TheEncodingIsSaidAndCanBeOverruled) {
    std::ofstream{folder / "czech.pdn"} << "[Black \"Dvo\xF8\xE1k\"] 11-15";
    EXPECT_EQ(run({"replay", "czech.pdn"}), 0);
    EXPECT_THAT(errors, HasSubstr("read czech.pdn as windows-1252; --encoding"));
    EXPECT_EQ(run({"convert", "czech.pdn", "out.pdn", "--encoding", "cp1250"}), 0);
    EXPECT_THAT(contents_of(folder / "out.pdn"), HasSubstr("Dvořák"));
    EXPECT_EQ(run({"replay", "czech.pdn", "--encoding", "utf-8"}), 1);
    EXPECT_THAT(output, HasSubstr("line 1, ply 2: this part is not in the file's encoding"));
    EXPECT_EQ(run({"replay", "czech.pdn", "--encoding", "klingon"}), 2);
    EXPECT_THAT(errors, HasSubstr("'klingon' is not a known encoding"));
}

TEST_F(FileCommands, DetectedRulesAreSaidAndCanBeOverruled) {
    std::ofstream{folder / "a.pdn"} << "[FEN \"W:Wd4:Bc3,h8\"] d4xb2 h8-g7 *\n";
    EXPECT_EQ(run({"replay", "a.pdn", "--json"}), 0);
    EXPECT_THAT(errors, HasSubstr("read a.pdn under Russian rules; --rules"));
    EXPECT_EQ(Json::parse(output)["assumed_rules"][0], "russian");
    EXPECT_EQ(run({"replay", "a.pdn", "--rules", "czech"}), 1);
    EXPECT_THAT(output, HasSubstr("A man cannot take backwards"));
    EXPECT_EQ(errors, "");
    EXPECT_EQ(run({"convert", "a.pdn", "b.pdn", "--rules", "brazilian"}), 0);
    EXPECT_THAT(contents_of(folder / "b.pdn"), HasSubstr("[GameType \"26\"]"));
    EXPECT_EQ(run({"a.pdn", "--rules", "brazilian", "--terminal", "--save", "c.pdn"}, "b2-c3\n"),
              0);
    EXPECT_THAT(contents_of(folder / "c.pdn"), HasSubstr("[GameType \"26\"]"));
    EXPECT_EQ(run({"replay", "a.pdn", "--rules", "frisian"}), 2);
    EXPECT_THAT(errors, HasSubstr("'frisian'"));
}

TEST_F(FileCommands, TheRulesThatWerePlayedLastArePreferred) {
    std::ofstream{folder / "a.pdn"} << "[FEN \"W:Wd4:Bc3,h8\"] d4xb2 h8-g7 *\n";
    const LibraryGame played = Library{folder / "data/parlor", catalog()}.add(
        new_record(catalog().front(), {.options = {{"rules", "brazilian"}}}));
    create_directories(played.file.path().parent_path());
    std::ofstream{played.file.path()} << to_json(played.record);
    EXPECT_EQ(run({"replay", "a.pdn"}), 0);
    EXPECT_THAT(errors, HasSubstr("under Brazilian rules"));
}

TEST_F(FileCommands, PlayingOnInAFileKeepsItsNamesAndHeading) {
    const std::string name = "names-lost-by-save-flag.pdn";
    ASSERT_THAT(bring(name), HasSubstr("Ann Example"));
    EXPECT_EQ(run({name, "--terminal", "--save", name}, "8-11\n"), 0);
    EXPECT_THAT(contents_of(folder / name),
                ::testing::StartsWith("Notes from the club\n\n[Event \"Parlor game\"]\n[Black "
                                      "\"Ann Example\"]\n[White \"Bob Sample\"]\n"));
    EXPECT_EQ(run({"replay", name}), 0);
    EXPECT_EQ(output, "games=1 legal=1 plies=4\n");
}

TEST_F(FileCommands, PlayingOnInAFileNeverTakesItsResult) {
    const std::string name = "prose-notes-lost-on-save.pdn";
    const std::string bytes = bring(name);
    EXPECT_EQ(run({name, "--terminal", "--save", name}, "4-8\n"), 1);
    EXPECT_THAT(errors, HasSubstr("would lose the result"));
    EXPECT_EQ(contents_of(folder / name), bytes);
}

TEST_F(FileCommands, ReviewReportsAndAnnotatesAndKeepsAFaultyGame) {
    std::ofstream{folder / "two.pdn"} << "[FEN \"B:W23:B14\"]\n14-18 23x14 0-1\n\n9-13 32-28 *\n";
    EXPECT_EQ(run({"review", "two.pdn", "--game", "1", "--json"}), 0);
    const Json report = parse_json(output);
    EXPECT_EQ(report["turning_point"], 1);
    EXPECT_EQ(report["moves"][0]["move"], "14-18");
    EXPECT_EQ(report["moves"][0]["grade"], "blunder");
    EXPECT_EQ(report["moves"][1]["chance"], 0);

    EXPECT_EQ(run({"review", "two.pdn", "--out", "notes.pdn"}), 1);
    EXPECT_THAT(output, HasSubstr("1. 14-18??  Turning point"));
    EXPECT_THAT(errors, HasSubstr("not reviewed: game 2, line 4"));
    EXPECT_THAT(contents_of(folder / "notes.pdn"),
                ::testing::AllOf(HasSubstr("{Parlor: Turning point"), HasSubstr("9-13 32-28 *")));
    EXPECT_EQ(run({"review", "two.pdn", "--game", "3"}), 2);
    EXPECT_EQ(run({"review", "two.pdn", "--out", "two.pdn"}), 2);
    EXPECT_EQ(run({"review", "two.pdn", "--out", "two.png"}), 2);
}

TEST_F(FileCommands, NamesSeatPeopleAndGoIntoThePdn) {
    EXPECT_EQ(run({"checkers", "--terminal", "--names", R"(Ann "{0}", Žofia)", "--save", "a.pdn"},
                  "11-15\n22-18\n"),
              0);
    EXPECT_THAT(output, HasSubstr("Žofia moves 22 to 18"));
    EXPECT_THAT(contents_of(folder / "a.pdn"),
                HasSubstr("[Black \"Ann \\\"{0}\\\"\"]\n[White \"Žofia\"]"));

    EXPECT_EQ(run({"checkers", "--terminal", "--names", "Ann,Bob,Cy"}), 2);
    EXPECT_THAT(errors, HasSubstr("'Cy', who has no seat"));
    EXPECT_EQ(run({"checkers", "--terminal", "--names", "Zoë,zoe"}), 2);
    EXPECT_THAT(errors, HasSubstr("two people are called 'zoe'"));
}

TEST_F(FileCommands, SaveWaitsForAMoveAndKeepsWhatItReplaces) {
    const std::string bytes = bring("three-games.pdn");
    const std::vector<std::string> command{"checkers", "--terminal", "--save", "three-games.pdn"};
    EXPECT_EQ(run(command), 0);
    EXPECT_EQ(contents_of(folder / "three-games.pdn"), bytes);
    EXPECT_FALSE(exists(folder / "three-games-old.pdn"));

    EXPECT_EQ(run(command, "9-13\n"), 0);
    EXPECT_THAT(output, HasSubstr("kept as three-games-old.pdn"));
    EXPECT_EQ(contents_of(folder / "three-games-old.pdn"), bytes);
    EXPECT_FALSE(exists(folder / "three-games-old-2.pdn"));
    EXPECT_EQ(run({"replay", "three-games.pdn"}), 0);
    EXPECT_EQ(output, "games=1 legal=1 plies=2\n");
}

}  // namespace
}  // namespace parlor::testing
