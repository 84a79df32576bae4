#pragma once

#include <filesystem>

namespace parlor::app {

/// Where the user's files go. Any of them is empty if there is no home to put it in.
struct Folders {
    std::filesystem::path config;
    std::filesystem::path data;
    /// For screenshots. An empty `working` is the current folder; `pictures` is the fallback.
    std::filesystem::path working;
    std::filesystem::path pictures;

    /// On Unix, as the XDG variables say.
    [[nodiscard]] static Folders of_user();
};

}  // namespace parlor::app
