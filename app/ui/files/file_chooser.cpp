#include "app/ui/files/file_chooser.hpp"

#include "app/export/file_formats.hpp"
#include "app/ui/files/file_browser.hpp"

namespace parlor::app::ui {

FileChooser::FileChooser(const Platform& platform, OverlayHost& overlays, Catalog games)
    : platform_{platform},
      overlays_{overlays},
      games_{games},
      folder_{platform.folders.working / "."},
      asking_{platform.wake} {}

void FileChooser::ask(FileRequest request, Chosen then) {
    if (request.endings.empty()) {
        request.endings = known_endings(games_);
        for (const std::string_view ending : {picture_ending, drawing_ending, video_ending}) {
            std::erase(request.endings, ending);
        }
    }
    request_ = std::move(request);
    chosen_ = [this, then = std::move(then)](const std::filesystem::path& path) {
        folder_ = path.parent_path();
        then(path);
    };
    asking_.start([asker = platform_.ask_for_file, wanted = request_](const std::stop_token& stop) {
        return asker(wanted, stop);
    });
}

void FileChooser::update() {
    if (const auto answer = asking_.take()) {
        if (!answer->was_asked) {
            overlays_.open<FileBrowser>(request_, chosen_);
        } else if (!answer->path.empty()) {
            Chosen{chosen_}(answer->path);
        }
    }
}

}  // namespace parlor::app::ui
