// The samples are as version 0.1 wrote them, and must never be written afresh.
#include <gmock/gmock.h>

#include "app/storage/document.hpp"
#include "app/storage/record_file.hpp"
#include "app/storage/settings.hpp"
#include "engine/checkers/book.hpp"
#include "engine/checkers/evaluation/network.hpp"
#include "engine/ludo/network.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor {
namespace {

using ::testing::ElementsAre;

struct StoredGame {
    std::string name;
    Options options;
    std::string moves;
    /// The first move of the study's variation. The checkers study is study.json.
    std::string variation;
};

std::vector<StoredGame> stored_games() {
    return {{"checkers", {}, "10-14 23-18 14x23 27x18 11-16 22-17", ""},
            {"ludo",
             {{"finish", "first"}, {"players", "2"}, {"rules", "danish"}},
             "d1 d2 d6 p1 d5 p1 d6 p1 d2 p1 d4 p1 d4 p1 d6 p0",
             "d3"},
            {"queen", {{"size", "20"}}, "14,0 3,0 2,0", "5,5"},
            {"sequencium",
             {{"size", "4x3"}, {"turns", "double"}},
             "0,1,2 2,1,2 2,2,3 1,2,3 0,2,4 1,1,4",
             "1,0,2"}};
}

std::string stored_moves(const Match& match) {
    std::string text;
    for (std::size_t ply = 0; ply < match.length(); ++ply) {
        text += (ply == 0 ? "" : " ") + match.state_at(ply)->move_text(match.move_at(ply));
    }
    return text;
}

/// Checks what all three records of a game have in common, and that nothing in the file is lost.
Record open_stored(const StoredGame& game, const std::string& kind) {
    const auto path = testing::source_path("tests/samples/records") / (game.name + kind);
    SCOPED_TRACE(path);
    Record record = open_document(path, catalog()).record.value();
    EXPECT_EQ(record.entry->info().name, game.name);
    EXPECT_EQ(record.match.state().options(), game.options);
    EXPECT_EQ(record.started, "2026-03-14 15:09:26");
    EXPECT_EQ(stored_moves(record.match), game.moves);
    EXPECT_EQ(to_json(record), testing::contents_of(path));
    return record;
}

TEST(StoredFormats, FinishedGamesOpen) {
    for (const StoredGame& game : stored_games()) {
        const Record record = open_stored(game, "-played.json");
        EXPECT_THAT(record.seats, ElementsAre(Occupant{PersonSeat{"", 7}},
                                              Occupant{ComputerSeat{"computer", 7}}));
        EXPECT_EQ(record.seed, 42U);
        EXPECT_EQ(record.match.outcome(), (Outcome{Seat::Second, "The first player resigned."}));
    }
}

TEST(StoredFormats, AKnownReasonGetsItsCodeAndIsSavedWithIt) {
    const auto with_code = testing::source_path("tests/samples/study-with-code.json");
    for (const auto& path : {testing::source_path("tests/samples/study.json"), with_code}) {
        const Record record = load_record(path, catalog());
        EXPECT_EQ(record.study.value().result.value().code, "stated-draw");
        EXPECT_EQ(to_json(record), testing::contents_of(with_code));
    }
}

TEST(StoredFormats, AGameSentFarAwayOpensWithItsNotes) {
    const auto path = testing::source_path("tests/samples/far-away.json");
    const Record record = load_record(path, catalog());
    EXPECT_THAT(record.seats,
                ElementsAre(Occupant{PersonSeat{"Ann", 2}}, Occupant{RemoteSeat{"Bob"}}));
    EXPECT_EQ(record.correspondence.value().plies, 3U);
    EXPECT_EQ(to_json(record), testing::contents_of(path));
}

TEST(StoredFormats, GamesWithClocksOpen) {
    for (const StoredGame& game : stored_games()) {
        const Record record = open_stored(game, "-clocks.json");
        EXPECT_EQ(record.clocks.value().control.title(), "5 min + 3 s");
        EXPECT_THAT(record.clocks->left, ElementsAre(Milliseconds{281'500}, Milliseconds{299'250}));
        EXPECT_EQ(record.opening_plies, 1U);
        EXPECT_EQ(record.match.ply() + 1, record.match.length());
    }
}

TEST(StoredFormats, StudiesOpen) {
    for (const StoredGame& game : stored_games()) {
        if (game.variation.empty()) {
            continue;
        }
        const Transcript study = open_stored(game, "-study.json").study.value();
        const MoveTree& tree = study.tree;
        const auto& first_moves = tree.children(MoveTree::root);
        EXPECT_EQ(study.player(Seat::Second), "Computer, level 7");
        EXPECT_EQ(tree.notes(tree.children(first_moves.at(0)).at(0)),
                  (MoveTree::Notes{"Смело.", "!?"}));
        EXPECT_EQ(study.start->move_text(tree.move(first_moves.at(1))), game.variation);
        EXPECT_EQ(tree.notes(first_moves.at(1)).preface, "Or:");
    }
}

TEST(StoredFormats, APlayedGameOpensAsPdn) {
    const Transcript game =
        open_document(testing::source_path("tests/samples/records/checkers-played.pdn"), catalog())
            .collection->transcript(0);
    EXPECT_EQ(stored_moves(game.match_at(game.tree.line_end(MoveTree::root))),
              stored_games().front().moves);
    EXPECT_EQ(game.tag("Date"), "2026.03.14");
    EXPECT_EQ(game.player(Seat::Second), "Computer, level 7");
    EXPECT_EQ(game.result.value().winner, Seat::Second);
}

TEST(StoredFormats, EverySettingOpens) {
    const Settings expected{.theme = "high-contrast",
                            .speed = "slow",
                            .text_size = "largest",
                            .volume = 35,
                            .is_muted = true,
                            .shows_labels = true,
                            .has_coach = true,
                            .switches = {{"queen.secret", true}},
                            .colors = {{"checkers.black", "#BE2F28"}},
                            .window = {1024, 700}};
    EXPECT_EQ(settings_from_json(
                  testing::contents_of(testing::source_path("tests/samples/settings-full.json"))),
              expected);
}

TEST(StoredFormats, ABookOpens) {
    const std::string text = testing::contents_of(testing::source_path("tests/samples/book.tsv"));
    const checkers::Book book = checkers::Book::from_text(text);
    EXPECT_EQ(book.size(), 56U);
    EXPECT_EQ(book.to_text(), text);
}

TEST(StoredFormats, ABookOfVersionTwoOpens) {
    const auto sample = [](const std::string& name) {
        return testing::contents_of(testing::source_path("tests/samples") / name);
    };
    EXPECT_EQ(checkers::Book::from_bytes(sample("book-2.bin")).to_text(), sample("book.tsv"));
}

std::string trained_file(const std::string& name) {
    return testing::contents_of(std::filesystem::path{PARLOR_TRAINING_SAMPLES} / name);
}

TEST(StoredFormats, CheckersWeightsOpen) {
    const std::string bytes = trained_file("checkers/001.weights");
    const auto weights = checkers::Weights::from_bytes(bytes);
    EXPECT_EQ(weights->phases.back().output_bias, 184);
    EXPECT_TRUE(weights->to_bytes() == bytes);
}

TEST(StoredFormats, ALudoNetworkOpens) {
    const std::string bytes = trained_file("ludo/network.bin");
    const ludo::Network& network = ludo::Network::in_bytes(bytes);
    EXPECT_EQ(network.output.back().back(), 310);
    EXPECT_TRUE(network.to_bytes() == bytes);
}

}  // namespace
}  // namespace parlor
