#include "engine/core/encoding.hpp"

#include <gmock/gmock.h>

#include "tests/support/errors.hpp"

namespace parlor {
namespace {

using namespace std::string_literals;

TEST(Encoding, ReadsEveryUsualOne) {
    for (const std::string& bytes :
         {"a\u00E9\u20AC\n"s, "\uFEFFa\u00E9\u20AC\r\n"s, "a\xE9\x80\r"s, "a\u00E9\u20AC\n\x1A"s,
          "\xFF\xFE\x61\0\xE9\0\xAC\x20\n\0"s, "\xFE\xFF\0a\0\xE9\x20\xAC\0\n"s,
          "a\0\xE9\0\xAC\x20\n\0"s, "\0a\0\xE9\x20\xAC\0\n"s,
          "\xFF\xFE\0\0a\0\0\0\xE9\0\0\0\xAC\x20\0\0\n\0\0\0"s}) {
        EXPECT_EQ(decode_text(bytes), "a\u00E9\u20AC\n") << ::testing::PrintToString(bytes);
    }
}

TEST(Encoding, GivesValidUtf8ForBrokenText) {
    EXPECT_EQ(decode_text("\xFF\xFE\x00\xD8\x61\0b"s), "\uFFFDa\uFFFD");
    EXPECT_EQ(decode_text("a \xC0\xAF"), "a \u00C0\u00AF");
}

TEST(Encoding, RefusesWhatIsNotPlainText) {
    const auto error = [](const std::string& bytes) {
        return testing::error_of([&] { return decode_text(bytes); });
    };
    EXPECT_EQ(error("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s), "it is not text");
    EXPECT_THAT(error("{\\rtf1 11-15}"), ::testing::HasSubstr("save it as plain text"));
    EXPECT_EQ(error("A stray zero\0 is no reason to give up."s), "(accepted)");
}

TEST(Encoding, UndoesAWordProcessorsCharacters) {
    EXPECT_EQ(plain_text("\u201C1\u2013\u200B2\u201D\u00A0\u00D7\uFF13\u00E9\u00AD"),
              "\"1-2\" x3\u00E9");
}

TEST(Encoding, FoldsCaseAndAccentsInAnyScript) {
    EXPECT_EQ(folded("ÉMILE Zoe\u0308 O’Neil Straße"), "emile zoe o'neil strasse");
    EXPECT_EQ(folded("ПРИМЕРОВ Пётр ΣΩΣ"), folded("примеров петр σως"));
}

TEST(Encoding, TransliteratesAnythingToAscii) {
    EXPECT_EQ(transliterated("Пётр “Łukasz” – é ♛"), "Petr \"Lukasz\" - e U+265B");
}

}  // namespace
}  // namespace parlor
