#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/translation.hpp"

namespace parlor::app {

/// What a file dialog is asked for.
struct FileRequest {
    enum class Purpose : std::uint8_t { Open, Save };

    Purpose purpose = Purpose::Open;
    std::filesystem::path folder;
    /// The name to offer for saving.
    std::string name{};
    /// The endings of the files to list, each with its dot.
    std::vector<std::string> endings{};

    [[nodiscard]] std::string title() const {
        return purpose == Purpose::Open ? tr("Open a game") : tr("Save the game");
    }

    /// Such as "*.pdn *.json".
    [[nodiscard]] std::string patterns(char separator) const {
        std::string text;
        for (const std::string& ending : endings) {
            text += (text.empty() ? "*" : std::string{separator, '*'}) + ending;
        }
        return text;
    }
};

}  // namespace parlor::app
