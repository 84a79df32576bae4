#include "app/ui/screens/study/reference_games.hpp"

#include <utility>

namespace parlor::app::ui {

ReferenceGames::ReferenceGames(Services& services, Catalog games)
    : clock_{services.clock},
      toasts_{services.toasts},
      preferences_{services.preferences},
      keeps_path_{!services.platform.is_page()},
      games_{games},
      chooser_{services.platform, services.overlays, games},
      reading_{clock_.waker()} {}

void ReferenceGames::choose() {
    chooser_.ask({FileRequest::Purpose::Open, chooser_.folder()},
                 [this](const std::filesystem::path& path) { read(path); });
}

void ReferenceGames::read(const std::filesystem::path& path) {
    reading_.start([path, games = games_](const std::stop_token& stop) {
        Document document = open_document(std::filesystem::absolute(path), games, {}, {}, stop);
        if (!document.collection) {
            throw InputError{tr("{file} is the record of one game, not a collection of games",
                                {{"file", path.filename().string()}})};
        }
        return document;
    });
    clock_.redraw();
}

void ReferenceGames::update() {
    if (const std::string& kept = preferences_.settings().reference_games;
        !std::exchange(has_begun_, true) && !kept.empty()) {
        read(kept);
    }
    try {
        chooser_.update();
        if (auto document = reading_.take()) {
            document_ = *std::move(document);
            if (keeps_path_) {
                preferences_.change([path = document_.path.string()](Settings& settings) {
                    settings.reference_games = path;
                });
            }
            clock_.redraw();
        }
    } catch (const InputError& error) {
        toasts_.show(error.what());
    }
}

}  // namespace parlor::app::ui
