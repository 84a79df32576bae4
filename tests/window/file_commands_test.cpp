#include <gmock/gmock.h>

#include "app/storage/json.hpp"
#include "tests/support/process.hpp"

namespace parlor::testing {
namespace {

using ::testing::HasSubstr;

/// Runs the program with no display, in a folder that has a sound and a faulty game in `in.pdn`.
class FileCommands : public ::testing::Test {
public:
    FileCommands() { std::ofstream{folder / "in.pdn"} << games; }

    std::optional<int> run(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), PARLOR_PROGRAM);
        Process program{arguments, {{"DISPLAY", "WAYLAND_DISPLAY"}, folder.path(), ""}};
        const std::optional<int> code = program.exit_code();
        output = program.output();
        errors = program.errors();
        return code;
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

}  // namespace
}  // namespace parlor::testing
