#include "app/platform/child_process.hpp"

#include <future>

#include <gtest/gtest.h>

#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {
namespace {

Deadline in_a_minute() {
    return {std::chrono::steady_clock::now() + std::chrono::minutes{1}};
}

TEST(ChildProcesses, SayWhyTheyCouldNotStart) {
    const TemporaryFolder folder;
    std::ofstream{folder / "text"} << "not a program";
    EXPECT_EQ(ChildProcess{{folder / "absent"}}.start_error(),
              std::errc::no_such_file_or_directory);
    EXPECT_EQ(ChildProcess{{folder / "text"}}.start_error(), std::errc::permission_denied);
    EXPECT_FALSE(ChildProcess{{"true"}}.start_error());
}

TEST(ChildProcesses, MayOutliveTheThreadThatStartedThem) {
    std::optional<ChildProcess> child;
    std::async(std::launch::async, [&] {
        child.emplace(std::vector<std::string>{"cat"}, ProcessOptions{.ends_with_thread = false});
    }).get();
    child->write_line("hello", in_a_minute());
    EXPECT_EQ(child->read_line(in_a_minute()), "hello");
    child->close_input();
    EXPECT_EQ(child->wait_for_exit(ChildProcess::until(in_a_minute())).code, 0);
}

TEST(ProcessErrors, NameTheProgramOrLeaveItOut) {
    const ProcessError error{"{program} answered {command} with {reply}", "{no}", "go"};
    EXPECT_EQ(error.describe("agent.py"), "agent.py answered go with {no}");
    EXPECT_EQ(error.english_cause(), "answered go with {no}");
}

}  // namespace
}  // namespace parlor::testing
