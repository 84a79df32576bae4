#include "app/export/conversion.hpp"

#include <gmock/gmock.h>

#include "tests/support/errors.hpp"
#include "tests/support/samples.hpp"

namespace parlor {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST(Conversions, KeepEveryGameOrSayWhichTheyTook) {
    const Document games = sample_document("games.pdn");
    EXPECT_EQ(convert(games, {"a.PDN"}).bytes, sample_text("games.pdn"));
    const Converted first = convert(games, {"a.json"});
    EXPECT_EQ(first.bytes, sample_text("study-with-code.json"));
    EXPECT_THAT(first.remarks, ElementsAre(HasSubstr("took game 1 of 3")));
    EXPECT_THAT(convert(games, {"a.pdn", 3, 2}).bytes, EndsWith("\n\n1. 9-13 22-18 *\n"));
    EXPECT_THAT(testing::error_of([&] { return convert(games, {"a.png", 4}); }),
                HasSubstr("no game 4"));
    EXPECT_THAT(testing::error_of([&] { return convert(games, {"a.png", 1, 9}); }),
                HasSubstr("no ply 9"));
    EXPECT_THAT(convert(sample_document("played.json"), {"a.pdn"}).remarks,
                ElementsAre(HasSubstr("undone")));
}

TEST(Conversions, NeverCutAFaultyGameShortUnasked) {
    const Document faulty = read_document_text("11-15 22-18 9-13 18x11 1-0", catalog());
    const Converted copy = convert(faulty, {"a.pdn"});
    EXPECT_EQ(copy.bytes, "11-15 22-18 9-13 18x11 1-0\n");
    EXPECT_THAT(copy.remarks, ElementsAre(HasSubstr("game 1, line 1, ply 3")));
    EXPECT_THAT(testing::error_of([&] { return convert(faulty, {"a.json"}); }),
                HasSubstr("--ply 2"));
    EXPECT_THAT(convert(faulty, {"a.json", 1, 2}).remarks, ElementsAre(HasSubstr("left out")));
}

TEST(Conversions, DrawAnyGameAtAnyPly) {
    for (const CatalogEntry& entry : catalog()) {
        Record record = new_record(entry, {});
        record.match.play(record.match.state().legal_moves().back());
        const Document document{&entry, record};
        const std::string picture = convert(document, {"a.png", {}, {}, 120}).bytes;
        EXPECT_EQ(picture.substr(1, 3), "PNG");
        EXPECT_EQ(picture.at(19), 120) << "the width's low byte";
        EXPECT_NE(picture, convert(document, {"a.png", {}, 0, 120}).bytes) << entry.info().name;
    }
}

}  // namespace
}  // namespace parlor
