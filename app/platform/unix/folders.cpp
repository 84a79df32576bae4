#include "app/platform/folders.hpp"

#include <fstream>

#include "app/platform/environment.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

using std::filesystem::path;

/// The XDG rules ignore a variable that is empty or relative.
path folder_variable(const char* name, const path& fallback = {}) {
    const path folder = environment_variable(name);
    return folder.is_absolute() ? folder : fallback;
}

path inside(const path& parent, const path& child) {
    return parent.empty() ? path{} : parent / child;
}

/// Desktops name the folder in the user's own language, in a line XDG_PICTURES_DIR="$HOME/Bilder".
path pictures_folder(const path& home, const path& config) {
    constexpr std::string_view in_home = "$HOME/";
    std::ifstream file{inside(config, "user-dirs.dirs")};
    for (std::string line; std::getline(file, line);) {
        const auto parts = split(line, '"');
        if (parts.size() == 3 && parts[0] == "XDG_PICTURES_DIR=") {
            return parts[1].starts_with(in_home) ? inside(home, parts[1].substr(in_home.size()))
                                                 : path{parts[1]};
        }
    }
    return inside(home, "Pictures");
}

}  // namespace

Folders Folders::of_user() {
    const path home = folder_variable("HOME");
    const path config = folder_variable("XDG_CONFIG_HOME", inside(home, ".config"));
    const path data = folder_variable("XDG_DATA_HOME", inside(home, ".local/share"));
    return {.config = inside(config, "parlor"),
            .data = inside(data, "parlor"),
            .working = {},
            .pictures = pictures_folder(home, config)};
}

}  // namespace parlor::app
