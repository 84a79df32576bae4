#include "app/language/language.hpp"

#include <gmock/gmock.h>

#include "tests/app/ui/study_driver.hpp"

namespace parlor::testing::language_test {

using namespace std::string_view_literals;

TEST(Languages, TheChoiceComesBeforeTheSystemsAndEnglishLast) {
    EXPECT_EQ(language_for("ru", {"fr"}).code, "ru");
    EXPECT_EQ(language_for("", {"de_DE", "fr_CA.UTF-8@euro", "es"}).code, "fr");
    EXPECT_EQ(language_for("", {"ES-419"}).code, "es");
    EXPECT_EQ(language_for("", {"en-GB", "ru"}).code, "en");
    EXPECT_EQ(language_for("tlh", {"de", ""}).code, "en");
}

TEST(Languages, RussianHasThreePlurals) {
    const LanguageInUse russian{language_for("ru", {})};
    const auto computers = [](std::uint64_t count) {
        return tr_plural("{count} computer", "{count} computers", count);
    };
    EXPECT_EQ(computers(21), "21 компьютер");
    EXPECT_EQ(computers(3), "3 компьютера");
    EXPECT_EQ(computers(11), "11 компьютеров");
}

TEST(Languages, WhatIsNotTranslatedStaysEnglish) {
    const auto translation =
        translation_into({"xx", "X", [](std::uint64_t count) { return std::size_t{count % 3}; },
                          "\0\1header\0End\1Fin\0key\4End\1Ende\0Empty\1\0one\2many\1un\1"sv});
    EXPECT_EQ(translation->message(""), "");
    EXPECT_EQ(translation->message("Empty"), "Empty");
    EXPECT_EQ(translation->message("Absent"), "Absent");
    EXPECT_EQ(translation->message_in("key", "End"), "Ende");
    EXPECT_EQ(translation->message_in("other", "End"), "Fin");
    EXPECT_EQ(translation->message("one", "many", 3), "un");
    EXPECT_EQ(translation->message("one", "many", 1), "one");
    EXPECT_EQ(translation->message("one", "many", 2), "many");
}

TEST(Languages, AChoiceInTheSettingsIsShownAtOnceAndKept) {
    {
        StudyDriver driver;
        driver.press(SDLK_s);
        driver.click_each({"language.more", "language.more", "language.more"});
        EXPECT_TRUE(driver.draws_text("Français"));
        EXPECT_TRUE(driver.draws_text("Langue"));
        driver.restart();
        EXPECT_EQ(tr_in("rule set", "Checkers"), "Dames anglaises");
        EXPECT_EQ(in_english([] { return tr("Language"); }), "Language");
    }
    EXPECT_EQ(tr("Language"), "Language");
}

}  // namespace parlor::testing::language_test
