// A save changes only what the person changed.

#include <thread>

#include <gmock/gmock.h>

#include "app/export/game_export.hpp"
#include "app/platform/files.hpp"
#include "app/session/annotation.hpp"
#include "engine/core/charset.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// One game of a file, as a window holds it.
class OpenGame {
public:
    OpenGame(const std::filesystem::path& file, std::size_t game, const std::string& rules = "")
        : OpenGame{open_document(file, catalog(), {.rules = {rules}}), game} {}

    /// Adds to the first comment, and saves.
    std::string comment(const std::string& text) {
        record_.study->tree.notes(MoveTree::root).comment += text;
        return export_game(record_, std::filesystem::path{origin_.path}, origin_);
    }
    std::string save_copy() {
        return export_copy(record_, std::filesystem::path{origin_.path}, origin_);
    }

private:
    OpenGame(const Document& document, std::size_t game)
        : record_{document.record
                      ? *document.record
                      : record_of(*document.entry, document.collection->transcript(game))},
          origin_{Origin::of(document, game)} {}

    Record record_;
    Origin origin_;
};

class Export : public ::testing::Test {
protected:
    std::string bring(const std::string& name) {
        std::string bytes = contents_of(source_path("tests/samples") / name);
        write_atomically(file(), bytes);
        return bytes;
    }
    [[nodiscard]] std::filesystem::path file(const std::string& name = "club.pdn") const {
        return folder_ / name;
    }
    [[nodiscard]] std::string bytes() const { return contents_of(file()); }
    [[nodiscard]] std::size_t games() const {
        return open_document(file(), catalog()).collection->size();
    }

private:
    TemporaryFolder folder_;
};

TEST_F(Export, EveryByteOutsideTheGameIsUnchanged) {
    const std::string before = bring("faults/cp1251-collection-garbled-by-saving-game-1.pdn");
    OpenGame game{file(), 0};
    game.comment("");
    EXPECT_EQ(bytes(), before) << "a game that has not been changed is not written afresh";
    game.comment("Хороший");
    game.comment(" ход");
    EXPECT_EQ(bytes(),
              "[Event \"One\"]\r\n[Black \"Ann\"]\r\n[White \"Bob\"]\r\n[Result "
              "\"1-0\"]\r\n[GameType \"21\"]\r\n\r\n{" +
                  charset::encoded("Хороший ход", "windows-1251") + "} " +
                  before.substr(before.find("1. 11-15")));
}

TEST_F(Export, TextThatDoesNotFitTheEncodingGoesInACopy) {
    const std::string before = bring("faults/cp1251-collection-garbled-by-saving-game-1.pdn");
    OpenGame game{file(), 0};
    EXPECT_THROW(game.comment("José"), SaveConflict);
    EXPECT_EQ(game.save_copy(), "Saved club-copy.pdn");
    EXPECT_EQ(game.comment("!"), "Saved club-copy.pdn");
    EXPECT_EQ(bytes(), before);
    EXPECT_THAT(contents_of(file("club-copy.pdn")),
                ::testing::AllOf(HasSubstr("{José!}"), HasSubstr("Пётр Примеров")));
}

TEST_F(Export, APartThatWasNotReadIsNeverRewritten) {
    const std::string before = bring("faults/utf16-file-with-utf8-game-appended.pdn");
    OpenGame{file(), 0}.comment("Mine");
    EXPECT_THAT(bytes(), EndsWith(before.substr(before.find("[Event \"Two"))));
    EXPECT_THAT(bytes(), HasSubstr(charset::encoded("{Mine}", "UTF-16LE")));
}

TEST_F(Export, AGameIsFoundAgainAfterAnEditorHasMovedIt) {
    const std::string before = bring("faults/fen-only-problems-wrong-one-replaced.pdn");
    OpenGame game{file(), 0};
    const std::string added = "[FEN \"B:W19:B15\"] *\n";
    std::ofstream{file(), std::ios::binary} << added << before;
    EXPECT_EQ(game.comment("Mine"), "Saved as game 2 of club.pdn");
    EXPECT_THAT(bytes(), StartsWith(added));
    EXPECT_THAT(bytes(), EndsWith("{Mine} *" + before.substr(before.find('\n'))));
    EXPECT_EQ(games(), 4U);
}

TEST_F(Export, AGameThatWasChangedOutsideStaysBesideOurs) {
    std::string edited = bring("faults/three-games.pdn");
    OpenGame game{file(), 0};
    std::ofstream{file(), std::ios::binary} << edited.replace(edited.find("1-0"), 3, "0-1");
    EXPECT_THAT(game.comment("Mine"), HasSubstr("Saved as a new game, 4 of club.pdn"));
    EXPECT_THAT(bytes(), StartsWith(edited));
    game.comment(" again");
    EXPECT_EQ(games(), 4U);
}

TEST_F(Export, ARecordThatWasChangedOutsideIsLeftAlone) {
    std::string edited = bring("study.json");
    OpenGame game{file(), 0};
    game.comment("Mine");
    std::ofstream{file(), std::ios::binary} << edited.replace(edited.find("Both sides"), 4, "Some");
    EXPECT_THROW(game.comment(" again"), SaveConflict);
    game.save_copy();
    EXPECT_EQ(bytes(), edited);
    EXPECT_THAT(contents_of(file("club-copy.pdn")), HasSubstr("Mine again"));
}

TEST_F(Export, AGameOfOtherRulesLeavesAFileThatNamesNoneReadable) {
    const std::string before = bring("faults/three-games.pdn");
    const Document russian = read_document_text("[GameType \"25\"] c3-d4 f6-e5 d4:f6", catalog());
    Origin origin;
    export_game(record_of(*russian.entry, russian.collection->transcript(0)), file(), origin);
    EXPECT_THAT(bytes(), StartsWith(before));
    const auto after = open_document(file(), catalog()).collection;
    ASSERT_EQ(after->size(), 4U);
    for (std::size_t game = 0; game < after->size(); ++game) {
        EXPECT_EQ(after->summary(game).fault, nullptr);
        EXPECT_EQ(after->summary(game).rules, game < 3 ? "english" : "russian");
    }
}

TEST_F(Export, AGameIsSavedUnderTheRulesThatThePersonChose) {
    const std::string other = "\n\n[Event \"b\"] 1. c3-d4 *\n";
    write_atomically(file(), "[Event \"a\"] 1. ed4 dc5 *" + other);
    OpenGame game{file(), 0, "brazilian"};
    game.comment("");
    EXPECT_THAT(bytes(), HasSubstr("ed4")) << "a game that has not been changed stays as it is";
    EXPECT_EQ(game.comment("Mine"), "Saved club.pdn");
    EXPECT_THAT(bytes(), HasSubstr("[GameType \"26\"]\n\n{Mine} 1. e3-d4 d6-c5 *"));
    EXPECT_THAT(bytes(), EndsWith(other));
}

TEST_F(Export, AGameThatWasCutShortByWrongRulesIsNotReplaced) {
    const std::string before = "[FEN \"W:Wd4:Bc3,h8\"] d4:b2 h8-g7 *\n";
    write_atomically(file(), before);
    EXPECT_THAT(OpenGame(file(), 0, "czech").comment("Mine"), HasSubstr("Saved as a new game"));
    EXPECT_THAT(bytes(), StartsWith(before));
}

constexpr int save_rounds = 100;

std::string numbered_words(const std::string& word) {
    std::string words;
    for (int round = 0; round < save_rounds; ++round) {
        words += word + std::to_string(round);
    }
    return words;
}

TEST_F(Export, TwoWritersLoseNothing) {
    bring("faults/three-games.pdn");
    const auto write = [](OpenGame game, const std::string& word) {
        for (int round = 0; round < save_rounds; ++round) {
            game.comment(word + std::to_string(round));
        }
    };
    {
        const OpenGame first{file(), 0};
        const OpenGame last{file(), 2};
        const std::jthread other{write, first, "a"};
        write(last, "b");
    }
    EXPECT_THAT(bytes(), HasSubstr('{' + numbered_words("a") + '}'));
    EXPECT_THAT(bytes(), HasSubstr('{' + numbered_words("b") + '}'));
    EXPECT_EQ(games(), 3U) << "a lost save shows as a game that was changed outside";
}

TEST_F(Export, AnEditorBetweenSavesLosesNothing) {
    bring("faults/three-games.pdn");
    OpenGame game{file(), 1};
    std::string added;
    for (int round = 0; round < save_rounds; ++round) {
        const std::string problem = fmt::format("[Event \"{}\"] [FEN \"B:W18:B14\"] *\n", round);
        const std::string text = problem + bytes();
        added.insert(0, problem);
        std::ofstream{file(), std::ios::binary} << text;
        game.comment("a" + std::to_string(round));
    }
    EXPECT_THAT(bytes(), StartsWith(added));
    EXPECT_THAT(bytes(), HasSubstr('{' + numbered_words("a") + '}'));
    EXPECT_EQ(games(), 3U + save_rounds);
}

TEST_F(Export, AnEditorInTheMiddleOfASaveLosesNothing) {
    std::string expected;
    for (int round = 0; round < save_rounds; ++round) {
        bool has_edited = false;
        update_file(file(), 1, [&](const std::string& old) {
            if (!std::exchange(has_edited, true)) {
                std::ofstream{file(), std::ios::app | std::ios::binary} << "theirs ";
            }
            return old + "ours ";
        });
        expected += "theirs ours ";
    }
    EXPECT_EQ(bytes(), expected);
}

}  // namespace
}  // namespace parlor::testing
