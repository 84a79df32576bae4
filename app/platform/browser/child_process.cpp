#include "app/platform/child_process.hpp"

// A page cannot start a program, so each acts as one that could not be run.
namespace parlor::app {

struct ChildProcess::Handles {};

// NOLINTNEXTLINE(performance-unnecessary-value-param): Unix needs its own copy.
ChildProcess::ChildProcess(std::vector<std::string> /*command*/, const ProcessOptions& /*options*/)
    : start_error_{std::make_error_code(std::errc::not_supported)} {}

ChildProcess::~ChildProcess() = default;

bool ChildProcess::can_run(const std::string& /*program*/) {
    return false;
}

// NOLINTBEGIN(readability-convert-member-functions-to-static)

void ChildProcess::close_input() {}

std::optional<std::size_t> ChildProcess::write_some(std::string_view /*bytes*/) const {
    return std::nullopt;
}

std::optional<std::size_t> ChildProcess::read_some(std::span<char> /*room*/) const {
    return std::nullopt;
}

ChildProcess::ExitStatus ChildProcess::poll_exit() const {
    return {.code = start_error_.value()};
}

// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace parlor::app
