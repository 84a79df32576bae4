#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace parlor::app {

/// Another program has misbehaved. Whoever catches this knows what to call that program.
class ProcessError : public std::runtime_error {
public:
    /// `message` is marked with `tr_later`. It starts with the place {program}, and may have
    /// {reply} and {command}.
    explicit ProcessError(const char* message, std::string reply = {}, std::string command = {});

    /// "agent.py stopped running", translated.
    [[nodiscard]] std::string describe(std::string_view program) const;
    /// "stopped running", for the reason that a record stores.
    [[nodiscard]] std::string english_cause() const;

private:
    struct Exchange {
        std::string reply;
        std::string command;
    };

    /// Shared, so that copying the exception cannot throw.
    std::shared_ptr<const Exchange> exchange_;
};

}  // namespace parlor::app
