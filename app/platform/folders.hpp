#pragma once

#include <filesystem>
#include <string_view>

namespace parlor::app {

/// Where the user's files go. Any of them is empty if there is no home to put it in.
struct Folders {
    std::filesystem::path config;
    std::filesystem::path data;
    /// For screenshots. An empty `working` is the current folder; `pictures` is the fallback.
    std::filesystem::path working;
    std::filesystem::path pictures;

    /// Where a game's endgame tables are.
    [[nodiscard]] std::filesystem::path tables_of(std::string_view game) const {
        return data.empty() ? data : data / "tables" / game;
    }

    /// On Unix, as the XDG variables say.
    [[nodiscard]] static Folders of_user();
};

}  // namespace parlor::app
