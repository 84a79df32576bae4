#include "engine/core/text_file.hpp"

#include <gmock/gmock.h>

#include "engine/core/charset.hpp"
#include "tests/support/errors.hpp"

namespace parlor {
namespace {

using namespace std::string_literals;
using charset::encoded;

std::string after_many_plain_games(const std::string& game) {
    std::string text;
    for (int i = 0; i < 200; ++i) {
        text += "[Event \"Club night\"]\n[Black \"Ann\"]\n[White \"Bob\"]\n1. 11-15 23-19 1-0\n\n";
    }
    return text + game;
}

TEST(TextFile, DetectsACodePageFromOneGameAloneOrAmongMany) {
    const std::string russian = "[Black \"Пётр Примеров\"]\n[White \"Виктор Тестов\"]\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"windows-1251", russian},
        {"KOI8-R", russian},
        {"windows-1252", "[Black \"José\"]\n"},
        {"windows-1252", "[Event \"«LE CAFÉ» “OLÉ”\"]\n"},
        {"windows-1252", "[Black \"Zoë\"]\n11–15 22–18 15×22 25×18 12×19\n"},
        {"windows-1252", "{La mossa è forte}\n"}};
    for (const auto& [encoding, game] : cases) {
        for (const std::string& text : {game, after_many_plain_games(game)}) {
            const DecodedText decoded = decode(encoded(text, encoding));
            EXPECT_EQ(decoded.encoding, encoding) << game;
            EXPECT_TRUE(decoded.text == text) << game;
        }
    }
}

TEST(TextFile, ReadsFilesThatWereJoinedUnlessAnEncodingIsNamed) {
    EXPECT_EQ(decode("Zoë\nJos\xE9\n").text, "Zoë\nJosé\n");
    EXPECT_EQ(decode("Zoë\nJos\xE9\n", "latin1").text, "ZoÃ«\nJosé\n");
    EXPECT_EQ(decode("\xF8", "cp1250").text, "ř");
    EXPECT_EQ(decode("\xF8", "cp1250").encoding, "windows-1250");
    EXPECT_EQ(decode("\0a\0b"s, "utf16").encoding, "UTF-16BE");
}

TEST(TextFile, MarksWhatIsNotInTheFilesEncoding) {
    const std::string line = "[Event \"The first evening of the club\"]\n";
    const std::string mark{charset::unreadable};
    EXPECT_EQ(decode(encoded(line, "UTF-16LE") + line).text, line + mark);
    EXPECT_THAT(decode(line + "\xFF\xFE" + encoded(line, "UTF-16LE")).text,
                ::testing::StartsWith(line + mark));
    EXPECT_EQ(decode("Jos\xE9", "UTF-8").text, "Jos" + mark);
    const std::string asian = "\uFEFF上海の大会でありがとうございます。黑方先走，白方获胜\n";
    EXPECT_EQ(decode(encoded(asian, "UTF-16LE")).text, asian.substr(3));
}

TEST(TextFile, AnEditChangesOnlyItsOwnBytes) {
    const std::vector<std::pair<std::string, std::string>> forms{
        {"UTF-8", ""},    {"UTF-8", "\uFEFF"},    {"windows-1251", ""},
        {"UTF-16LE", ""}, {"UTF-16BE", "\uFEFF"}, {"UTF-32LE", "\uFEFF"}};
    for (const auto& [encoding, mark] : forms) {
        for (const char* const end : {"\n", "\r\n", "\r", "\r\r\n"}) {
            const auto file_with = [&, &encoding = encoding,
                                    &mark = mark](const std::string& middle) {
                return encoded(
                    fmt::format("{0}Club Примеров{1}{1}{2}{1}Тестов{1}\x1A", mark, end, middle),
                    encoding);
            };
            const std::string bytes = file_with("old");
            const std::size_t at = decode(bytes).text.find("old");
            EXPECT_EQ(spliced(bytes, {at, at + 3, "один\nдва"}), file_with("один"s + end + "два"))
                << encoding;
        }
    }
}

TEST(TextFile, AnEditOfAJoinedFileKeepsTheEncodingOfItsPart) {
    const std::string bytes = "Zoë\nJos\xE9\n";
    EXPECT_EQ(spliced(bytes, {0, 4, "Пётр"}), "Пётр\nJos\xE9\n");
    EXPECT_EQ(spliced(bytes, {5, 10, "René"}), "Zoë\nRen\xE9\n");
}

TEST(TextFile, RefusesAnEditThatWouldNotReadBack) {
    EXPECT_EQ(testing::error_of([] { return spliced("Jos\xE9", {0, 0, "Пётр"}); }),
              "its encoding windows-1252 has no “П”");
    const std::string joined = encoded("Club night\n", "UTF-16LE") + "1. 11-15 23-19 *\n";
    const std::size_t end = decode(joined).text.size();
    EXPECT_THROW(static_cast<void>(spliced(joined, {end, end, "\nMore\n"})), UnfitTextError);
}

}  // namespace
}  // namespace parlor
