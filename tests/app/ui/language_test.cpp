#include <gmock/gmock.h>

#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing {
namespace {

TEST(LanguageSetting, ChangesEveryTextThatIsShownAtOnce) {
    const auto open_settings = [](ShellDriver& driver, const char* language) {
        driver.write_settings(fmt::format(R"("language": "{}")", language));
        driver.restart(launch_of("checkers"));
        static_cast<void>(driver.draw());
        driver.press(SDLK_s);
    };
    ShellDriver driver;
    open_settings(driver, "en");
    const std::set<std::string> english = driver.texts();
    driver.adjust("language", 1);
    driver.pass(Seconds{0});
    const std::set<std::string> after_change = driver.texts();
    EXPECT_NE(after_change, english);

    const std::string language = driver.shell().services().preferences.settings().language;
    // Quitting saves the settings, which would overwrite those that are written next.
    driver.restart();
    open_settings(driver, language.c_str());
    EXPECT_EQ(after_change, driver.texts());
}

}  // namespace
}  // namespace parlor::testing
