#include "app/storage/record_file.hpp"

#include <gmock/gmock.h>

#include "app/session/annotation.hpp"
#include "app/storage/json.hpp"
#include "app/storage/settings.hpp"
#include "app/storage/stored_file.hpp"
#include "engine/core/charset.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/transcripts.hpp"

namespace parlor {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string document_error(const std::string& text) {
    return testing::error_of([&] { return read_document_text(text, catalog()); });
}

TEST(Samples, APlayedGameOpensAndIsWrittenTheSame) {
    const Record record = sample_document("played.json").record.value();
    EXPECT_THAT(record.seats, ElementsAre(Occupant{}, Occupant{ComputerSeat{"computer", 5}}));
    EXPECT_EQ(record.seed, UINT64_MAX);
    EXPECT_EQ(record.match.ply(), 4U);
    EXPECT_EQ(record.match.length(), 6U);
    EXPECT_FALSE(record.study);
    EXPECT_EQ(to_json(record), sample_text("played.json"));
    EXPECT_THAT(transcript_of(record).tags,
                ElementsAre(Tag{"Event", "Parlor game"}, Tag{"Date", "2026.03.14"},
                            Tag{"Black", "?"}, Tag{"White", "Computer, level 5"}));
}

TEST(Samples, AStudyHoldsAllThatItsPdnDoes) {
    const Record record = sample_document("study.json").record.value();
    EXPECT_TRUE(testing::same_game(record.study.value(),
                                   sample_document("games.pdn").collection->transcript(0)));
    EXPECT_EQ(record.match.outcome().value().winner, std::nullopt);
    EXPECT_EQ(to_json(record), sample_text("study-with-code.json"));
}

TEST(Samples, SettingsOpen) {
    const Settings settings = settings_from_json(sample_text("settings.json"));
    EXPECT_EQ(std::pair(settings.theme, settings.speed),
              (std::pair<std::string, std::string>("classic", "fast")));
    EXPECT_TRUE(settings.is_muted && settings.has_coach && settings.shows_labels &&
                settings.switches.at("queen.secret"));
}

TEST(Samples, StoredFilesOpenAsUtf16Too) {
    const std::string text = sample_text("settings.json");
    const testing::TemporaryFolder folder;
    std::ofstream{folder / "settings.json", std::ios::binary} << "\xFF\xFE"
                                                              << charset::encoded(text, "UTF-16LE");
    std::string loaded;
    StoredFile{folder / "settings.json"}.load([&](std::string_view read) { loaded = read; }, {});
    EXPECT_EQ(loaded, text);
}

TEST(RecordFile, ReadsPlayersInAnyCase) {
    Json json = Json::parse(sample_text("played.json"));
    json["seats"][0]["player"] = "HUMAN";
    json["seats"][1]["player"] = " Computer";
    EXPECT_THAT(record_from_json(json.dump(), catalog()).seats,
                ElementsAre(Occupant{}, Occupant{ComputerSeat{"computer", 5}}));
}

TEST(RecordFile, GivesADateTagOnlyForADateWithTheYearFirst) {
    Record record = sample_document("played.json").record.value();
    const auto date_of = [&](const char* started) {
        record.started = started;
        return transcript_of(record).tag("Date");
    };
    EXPECT_EQ(date_of("2026-03-14T15:09:26"), "2026.03.14");
    EXPECT_EQ(date_of("2026/03/14"), "2026.03.14");
    for (const char* const unclear : {"", "2026", "03/04/2026", "14 March 2026"}) {
        EXPECT_EQ(date_of(unclear), "????.??.??") << unclear;
    }
}

TEST(RecordFile, KeepsAStudyOfAnyGameExactly) {
    Random random{1};
    for (const CatalogEntry& entry : catalog()) {
        for (int round = 0; round < 25; ++round) {
            const StatePtr start = new_record(entry, {}).match.state_at(0);
            const Transcript study = testing::random_transcript(entry.game(), start, random);
            Record record = record_of(entry, study);
            record.match.go_to(random.below(20));
            const Record again = record_from_json(to_json(record), catalog());
            ASSERT_TRUE(testing::same_game(again.study.value(), study)) << to_json(record);
            ASSERT_EQ(again.study->result, study.result);
            ASSERT_EQ(again.match.ply(), record.match.ply());
        }
    }
}

TEST(RecordFile, AStudyMayBeLongAndGoOnPastCountedDraws) {
    std::string text = "[FEN \"B:WK32:BK1\"] 1-6 (";
    for (int round = 0; round < 2000; ++round) {
        text += " 1-5 32-28 5-1 28-32";
    }
    const Document document =
        read_document_text(text + ") 32-28 6-1 28-32" + text.substr(24), catalog());
    const Transcript study = document.collection->transcript(0);
    const Record again = record_from_json(to_json(record_of(*document.entry, study)), catalog());
    EXPECT_EQ(again.match.length(), 8004U);
    EXPECT_TRUE(again.study.value().tree == study.tree);
}

TEST(RecordFile, NamesWhatIsWrongWithAStudy) {
    const auto error_with = [](const char* pointer, const Json& value) {
        Json json = Json::parse(sample_text("study.json"));
        json[Json::json_pointer{pointer}] = value;
        return document_error(to_text(json));
    };
    EXPECT_THAT(error_with("/moves/2", "8-13"), HasSubstr("move 3: '8-13' is illegal"));
    EXPECT_THAT(error_with("/study/variations/1/line", 2), HasSubstr("variation 2: \"line\""));
    EXPECT_THAT(error_with("/study/variations/0/move", 0), HasSubstr("variation 1: \"move\""));
    EXPECT_THAT(error_with("/study/variations/0/moves/0", "1-9"), HasSubstr("'1-9' is illegal"));
    EXPECT_THAT(error_with("/study/notes/0/move", 9), HasSubstr("note 1: \"move\""));
    EXPECT_THAT(error_with("/study", 3), HasSubstr("\"study\""));
    EXPECT_THAT(error_with("/version", 2), HasSubstr("newer Parlor"));

    Json chain = Json::array();
    for (int line = 0; line <= MoveTree::deepest_variation; ++line) {
        chain.push_back({{"line", line}, {"move", 1}, {"moves", Json::array({"9-13"})}});
    }
    EXPECT_THAT(error_with("/study/variations", chain), HasSubstr("more than 200 deep"));
}

TEST(Documents, AreToldApartByContent) {
    const testing::TemporaryFolder folder;
    std::ofstream{folder / "a.pdn", std::ios::binary}
        << "\xFF\xFE" << charset::encoded(sample_text("played.json"), "UTF-16LE");
    EXPECT_TRUE(open_document(folder / "a.pdn", catalog()).record);
    EXPECT_TRUE(read_document_text("{\"Best\" by test} 11-15", catalog()).collection);
    EXPECT_THAT(document_error(sample_text("settings.json")), HasSubstr("\"format\""));
    EXPECT_THAT(document_error(sample_text("played.json").substr(0, 99)),
                HasSubstr("ends too soon"));
    EXPECT_THAT(document_error("Dear Ann"), HasSubstr("no game"));
    EXPECT_THAT(document_error(" \n"), HasSubstr("empty"));
}

TEST(Documents, OnlyBracketsOutsideStringsCountAsNesting) {
    const std::string brackets(5000, '[');
    EXPECT_THAT(document_error(R"({"a": )" + brackets), HasSubstr("nested"));
    EXPECT_THAT(document_error(R"({"a": "\")" + brackets + "\"}"), HasSubstr("format"));
}

TEST(Documents, ErrorsNameTheFile) {
    const testing::TemporaryFolder folder;
    const auto error = [&] {
        return testing::error_of([&] { return open_document(folder / "a.pdn", catalog()); });
    };
    std::ofstream{folder / "a.pdn", std::ios::binary} << "Dear Ann";
    EXPECT_THAT(error(), HasSubstr("a.pdn: there is no game"));
    resize_file(folder / "a.pdn", (256U << 20U) + 1);
    EXPECT_THAT(error(), HasSubstr("a.pdn: it is larger than 256 MB"));
}

TEST(Documents, AHugeGameIsRefusedByItsStart) {
    const testing::TemporaryFolder folder;
    const auto error_with = [&](const std::string& start) {
        std::ofstream{folder / "a", std::ios::binary} << start;
        resize_file(folder / "a", 250U << 20U);
        return testing::error_of([&] { return open_document(folder / "a", catalog()); });
    };
    EXPECT_THAT(error_with("11-15 {" + std::string(34U << 20U, 'x')), HasSubstr("limit of 32 MB"));
    EXPECT_THAT(error_with(sample_text("played.json")), HasSubstr("limit of 64 MB"));
}

}  // namespace
}  // namespace parlor
