#include "app/players/supervised_engine.hpp"

#include <filesystem>

#include "app/players/command_words.hpp"
#include "app/players/outside_engine.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

/// Long enough to load a large model.
constexpr std::chrono::seconds move_grace{60};

/// In "python3 agent.py" it is the script that people know the engine by.
std::string name_in(const std::vector<std::string>& command) {
    std::error_code absent;
    const bool has_script =
        command.size() > 1 && std::filesystem::is_regular_file(command[1], absent);
    return std::filesystem::path{command[has_script ? 1 : 0]}.filename().string();
}

}  // namespace

SupervisedEngine::SupervisedEngine(std::string_view command, const Match& match,
                                   OnFailure on_failure)
    : on_failure_{std::move(on_failure)} {
    const std::vector<std::string> parts = command_words(command);
    if (parts.empty() || !ChildProcess::can_run(parts.front())) {
        throw InputError{tr("{name} is not a program that can be run",
                            {{"name", in_quotes(parts.empty() ? command : parts.front())}})};
    }
    name_ = name_in(parts);
    auto engine = std::make_unique<OutsideEngine>(OutsideEngine::Setup{parts, {}, move_grace});
    try {
        engine->prepare(match, {});
    } catch (const ProcessError& error) {
        throw InputError{tr("{problem}; run it alone to see why",
                            {{"problem", error.describe(in_quotes(command))}})};
    }
    engine_ = std::move(engine);
}

std::string SupervisedEngine::title() const {
    return has_failed_ ? tr("Computer ({engine} failed)", {{"engine", name_}}) : name_;
}

std::optional<Decision> SupervisedEngine::choose(const Match& match, const Request& request) {
    const std::scoped_lock lock{mutex_};
    try {
        if (!has_failed_) {
            return engine_->choose(match, request);
        }
    } catch (const ProcessError& error) {
        if (!request.stop.stop_requested()) {
            has_failed_ = true;
            on_failure_(
                tr("{problem}; the computer takes its seat", {{"problem", error.describe(name_)}}));
        }
    }
    return std::nullopt;
}

}  // namespace parlor::app
