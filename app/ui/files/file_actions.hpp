#pragma once

#include <functional>
#include <memory>

#include "app/session/background.hpp"
#include "app/session/mailbox.hpp"
#include "app/storage/document.hpp"
#include "app/ui/files/file_saver.hpp"
#include "app/ui/screens/common/navigator.hpp"
#include "app/ui/screens/common/screen.hpp"
#include "app/ui/services/services.hpp"

namespace parlor::app::ui {

/// Gets games into and out of the window: file dialogs, dropped files and the clipboard. Nothing
/// here makes the loop wait.
class FileActions {
public:
    FileActions(Services& services, Navigator& navigator, Catalog games);

    [[nodiscard]] std::vector<Action> actions(Screen& screen);
    void update();

    /// With no `encoding`, that is detected.
    void open(const std::filesystem::path& path, const std::string& encoding = {});
    /// A position of any game, tried first as one of `likeliest`; or a whole game, or many.
    void open_text(const std::string& text, const CatalogEntry& likeliest);
    /// SDL sends a dropped text line by line, and then says that the drop is complete.
    void on_drop(const SDL_DropEvent& drop, const CatalogEntry& likeliest);
    /// Goes to the screen that suits what has been read.
    void show(Document document);

private:
    using Reader =
        std::function<Document(const std::function<void(double)>&, const std::stop_token&)>;

    void copy(const std::string& text, const std::string& toast);
    void read(const std::filesystem::path& path, Reader reader);
    void follow_reading();

    const Platform& platform_;
    FrameClock& clock_;
    Toasts& toasts_;
    OverlayHost& overlays_;
    Navigator& navigator_;
    Catalog games_;
    FileChooser chooser_;
    FileSaver saver_;

    std::string dropped_text_;
    std::filesystem::path path_being_read_;
    Seconds reading_since_{0};
    double share_read_ = 0;
    bool shows_progress_ = false;
    Mailbox<double> progress_;
    Background<Document> reading_;
};

}  // namespace parlor::app::ui
