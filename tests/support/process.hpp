#pragma once

#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/files.hpp"
#include "tests/support/wait.hpp"

namespace parlor::testing {

/// Another program, started without a shell, and ended when this goes.
class Process {
public:
    struct Setting {
        /// "NAME=value" to set a variable, or "NAME" to unset it.
        std::vector<std::string> environment{};
        std::filesystem::path folder{};
        std::string input{};
    };

    Process(const std::vector<std::string>& command, const Setting& setting) {
        std::ofstream{files_ / "in", std::ios::binary} << setting.input;
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, 0, (files_ / "in").c_str(), O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&actions, 1, (files_ / "out").c_str(), O_WRONLY | O_CREAT,
                                         0600);
        posix_spawn_file_actions_addopen(&actions, 2, (files_ / "err").c_str(), O_WRONLY | O_CREAT,
                                         0600);
        if (!setting.folder.empty()) {
            posix_spawn_file_actions_addchdir_np(&actions, setting.folder.c_str());
        }
        std::vector<std::string> arguments = command;
        std::vector<std::string> variables = environment_with(setting.environment);
        const int error =
            posix_spawnp(&id_, command.front().c_str(), &actions, nullptr,
                         pointers_to(arguments).data(), pointers_to(variables).data());
        posix_spawn_file_actions_destroy(&actions);
        if (error != 0) {
            throw std::system_error{error, std::generic_category(), command.front()};
        }
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() {
        signal(SIGTERM);
        if (!wait_until([this] { return has_ended(); })) {
            signal(SIGKILL);
        }
    }

    [[nodiscard]] pid_t id() const { return id_; }
    [[nodiscard]] std::string output() const { return contents_of(files_ / "out"); }
    [[nodiscard]] std::string errors() const { return contents_of(files_ / "err"); }

    void signal(int number) {
        if (!has_ended()) {
            kill(id_, number);
        }
    }

    bool has_ended() {
        if (int status = 0; !exit_code_ && waitpid(id_, &status, WNOHANG) == id_) {
            exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        }
        return exit_code_.has_value();
    }

    /// Waits for the end. Empty if that does not come.
    std::optional<int> exit_code() {
        wait_until([this] { return has_ended(); });
        return exit_code_;
    }

private:
    /// A list that ends in a null pointer, and points into `strings`.
    static std::vector<char*> pointers_to(std::vector<std::string>& strings) {
        std::vector<char*> pointers(strings.size() + 1);
        std::ranges::transform(strings, pointers.begin(), [](auto& each) { return each.data(); });
        return pointers;
    }

    static std::vector<std::string> environment_with(std::vector<std::string> changes) {
        // The tests expect English, whatever language the system is in.
        changes.insert(changes.begin(), "LANGUAGE=en");
        std::vector<std::string> variables;
        for (char** each = environ; *each != nullptr; ++each) {
            variables.emplace_back(*each);
        }
        for (const std::string& change : changes) {
            const std::string prefix = change.substr(0, change.find('=')) + '=';
            std::erase_if(variables, [&](const auto& old) { return old.starts_with(prefix); });
            if (change.starts_with(prefix)) {
                variables.push_back(change);
            }
        }
        return variables;
    }

    TemporaryFolder files_;
    pid_t id_ = 0;
    std::optional<int> exit_code_;
};

/// An X server of our own, which shows nothing.
class VirtualDisplay {
public:
    VirtualDisplay()
        : server_{{"Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp",
                   "-noreset"},
                  {}} {
        if (!wait_until([this] { return server_.output().ends_with('\n'); })) {
            throw std::runtime_error{"Xvfb did not start: " + server_.errors()};
        }
    }

    /// The value for DISPLAY.
    [[nodiscard]] std::string name() const { return ":" + std::string{trimmed(server_.output())}; }

private:
    Process server_;
};

}  // namespace parlor::testing
