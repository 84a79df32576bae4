#include "app/platform/process_error.hpp"

#include <utility>

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {

ProcessError::ProcessError(const char* message, std::string reply, std::string command)
    : std::runtime_error{message},
      exchange_{std::make_shared<Exchange>(Exchange{std::move(reply), std::move(command)})} {}

std::string ProcessError::describe(std::string_view program) const {
    return tr(what(),
              {{"program", program}, {"reply", exchange_->reply}, {"command", exchange_->command}});
}

std::string ProcessError::english_cause() const {
    return std::string{trimmed(in_english([this] { return describe(""); }))};
}

}  // namespace parlor::app
