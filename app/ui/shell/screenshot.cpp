#include "app/ui/shell/screenshot.hpp"

#include "app/platform/files.hpp"
#include "engine/core/error.hpp"

namespace parlor::app::ui {

std::filesystem::path save_screenshot(Image picture, const Folders& folders) {
    const std::filesystem::path name = "screenshot.png";
    const std::string png = encode_png(std::move(picture));
    try {
        return write_new_file(folders.working / name, png);
    } catch (const InputError&) {
        // With nowhere else to go, the first error is the one to report.
        std::error_code has_no_pictures;
        std::filesystem::create_directories(folders.pictures, has_no_pictures);
        if (has_no_pictures) {
            throw;
        }
    }
    return write_new_file(folders.pictures / name, png);
}

}  // namespace parlor::app::ui
