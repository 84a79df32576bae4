#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace parlor::app {

/// One line of Hub, in either direction: a command, and then names that may have values.
struct HubMessage {
    std::string command;
    /// The value of a name that stands alone is empty.
    std::vector<std::pair<std::string, std::string>> arguments{};

    /// Throws InputError for a quotation mark that is not closed, or a value without a name.
    [[nodiscard]] static HubMessage read(std::string_view line);
    [[nodiscard]] static HubMessage error(std::string cause) {
        return {"error", {{"message", std::move(cause)}}};
    }

    [[nodiscard]] std::string text() const;

    [[nodiscard]] std::optional<std::string> find(std::string_view name) const;
    /// Throws InputError if there is no such argument.
    [[nodiscard]] std::string value(std::string_view name) const;
};

}  // namespace parlor::app
