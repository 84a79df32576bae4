#pragma once

#include <functional>
#include <memory>

#include "app/session/background.hpp"
#include "app/session/mailbox.hpp"
#include "app/storage/document.hpp"
#include "app/window/files/desktop_dialog.hpp"
#include "app/window/navigator.hpp"

namespace parlor {

/// Gets games into and out of the window: file dialogs, dropped files and the clipboard. Nothing
/// here makes the loop wait.
class FileClerk {
public:
    FileClerk(Desk& desk, Navigator& navigator, Catalog games);

    [[nodiscard]] std::vector<Action> actions(Screen& screen);
    void update();

    void open(const std::filesystem::path& path);
    /// A position of any game, tried first as one of `likeliest`; or a whole game, or many.
    void open_text(const std::string& text, const CatalogEntry& likeliest);
    /// Goes to the screen that suits what has been read.
    void show(Document document, const std::filesystem::path& path);

private:
    using Chosen = std::function<void(const std::filesystem::path&)>;
    using Reader =
        std::function<Document(const std::function<void(double)>&, const std::stop_token&)>;

    void ask(FileRequest request, Chosen then);
    void ask_to_open();
    void ask_to_save(const Record& record, const std::shared_ptr<SharedOrigin>& origin);
    void save(const Record& record, const std::shared_ptr<SharedOrigin>& origin,
              std::filesystem::path path);
    void copy(const std::string& text, const std::string& what);
    void read(const std::filesystem::path& path, Reader reader);
    void follow_reading();

    Desk& desk_;
    Navigator& navigator_;
    Catalog games_;
    std::filesystem::path folder_;

    FileRequest request_;
    Chosen chosen_;
    Background<FileAnswer> asking_;

    std::filesystem::path path_being_read_;
    Seconds reading_since_{0};
    double share_read_ = 0;
    bool shows_progress_ = false;
    Mailbox<double> progress_;
    Background<Document> reading_;
};

}  // namespace parlor
