#include <gmock/gmock.h>

#include "app/platform/desktop_dialog.hpp"
#include "app/platform/files.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {
namespace {

TEST(DesktopDialog, GetsNamesAsTextAndTellsCancellingFromFailing) {
    const TemporaryFolder programs;
    const std::string usual_path = std::getenv("PATH");
    setenv("PATH", programs.path().c_str(), 1);
    const auto answer_of = [&](const std::string& script) {
        write_atomically(programs / "zenity", "#!/bin/sh\n" + script + "\n");
        std::filesystem::permissions(programs / "zenity", std::filesystem::perms::owner_all);
        return ask_desktop_for_file({FileRequest::Purpose::Save, "/games", "$(a); 'b'.pdn"}, {});
    };
    EXPECT_FALSE(ask_desktop_for_file({FileRequest::Purpose::Open, "/"}, {}).was_asked);
    EXPECT_EQ(answer_of("echo \"$3\"").path, "--filename=/games/$(a); 'b'.pdn");
    EXPECT_EQ(answer_of("echo \"$2\"").path, "--title=Save the game: $(a); 'b'.pdn");
    EXPECT_TRUE(answer_of("exit 1").was_asked);
    EXPECT_FALSE(answer_of("exit 255").was_asked);
    setenv("PATH", usual_path.c_str(), 1);
}

}  // namespace
}  // namespace parlor::testing
