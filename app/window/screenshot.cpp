#include "app/window/screenshot.hpp"

#include "app/storage/files.hpp"
#include "engine/core/error.hpp"

namespace parlor {

std::filesystem::path save_screenshot(Image picture, const Folders& folders) {
    const std::filesystem::path name = "screenshot.png";
    const std::string png = encode_png(std::move(picture));
    try {
        return write_new_file(folders.working / name, png);
    } catch (const InputError&) {
        if (folders.pictures.empty()) {
            throw;
        }
    }
    std::error_code shows_below;
    std::filesystem::create_directories(folders.pictures, shows_below);
    return write_new_file(folders.pictures / name, png);
}

}  // namespace parlor
