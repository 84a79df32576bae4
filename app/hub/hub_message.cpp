#include "app/hub/hub_message.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

/// Takes the text before the first of `ends`, and the white space after it.
std::string take_hub_word(std::string_view& rest, std::string_view ends) {
    const std::string_view word = rest.substr(0, rest.find_first_of(ends));
    rest = trimmed(rest.substr(word.size()));
    return std::string{word};
}

std::string take_hub_value(std::string_view& rest, std::string_view name) {
    if (!rest.starts_with('"')) {
        return take_hub_word(rest, " \t");
    }
    const std::size_t end = rest.find('"', 1);
    if (end == std::string_view::npos) {
        throw InputError{
            tr("the value of {name} has no closing quotation mark", {{"name", in_quotes(name)}})};
    }
    std::string value{rest.substr(1, end - 1)};
    rest = trimmed(rest.substr(end + 1));
    return value;
}

}  // namespace

HubMessage HubMessage::read(std::string_view line) {
    std::string_view rest = trimmed(line);
    HubMessage message{take_hub_word(rest, " \t")};
    while (!rest.empty()) {
        if (rest.starts_with('=')) {
            throw InputError{tr("{text} has no name before it", {{"text", in_quotes(rest)}})};
        }
        auto& [name, value] = message.arguments.emplace_back(take_hub_word(rest, " \t="), "");
        if (rest.starts_with('=')) {
            rest = trimmed(rest.substr(1));
            value = take_hub_value(rest, name);
        }
    }
    return message;
}

std::string HubMessage::text() const {
    std::string line = command;
    for (auto [name, value] : arguments) {
        // Hub has no way to write a quotation mark inside a value.
        std::ranges::replace(value, '"', '\'');
        const bool needs_quotes = value.empty() || value.find_first_of(" \t=") != std::string::npos;
        line += fmt::format(" {0}={2}{1}{2}", name, value, needs_quotes ? "\"" : "");
    }
    return line;
}

std::optional<std::string> HubMessage::find(std::string_view name) const {
    const auto found =
        std::ranges::find(arguments, name, &std::pair<std::string, std::string>::first);
    return found != arguments.end() ? std::optional{found->second} : std::nullopt;
}

std::string HubMessage::value(std::string_view name) const {
    if (auto found = find(name)) {
        return std::move(*found);
    }
    throw InputError{
        tr("{command} needs the argument {name}", {{"command", command}, {"name", name}})};
}

}  // namespace parlor::app
