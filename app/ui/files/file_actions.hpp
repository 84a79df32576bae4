#pragma once

#include <functional>
#include <memory>

#include "app/session/background_task.hpp"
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
    /// The `game_in_play` shows the person's own rules, and may not be in the library yet.
    FileActions(Services& services, Navigator& navigator, Catalog games,
                std::function<Record()> game_in_play);

    [[nodiscard]] std::vector<Action> actions(Screen& screen);
    /// Asks for a file, and shows its games as problems to solve.
    [[nodiscard]] Action problems_action();
    void update();
    void paste_message();
    void paste(const BoardPresenter& board) { open_text(platform_.text_to_paste(), board); }

    void open(const std::filesystem::path& path, const ReadingChoices& choices = {});
    /// Opens the file that the command line names, if it names one. `document` is what it holds, if
    /// it has been read already.
    void open_at_start(const std::filesystem::path& path, const ReadingChoices& choices,
                       const std::optional<Document>& document);
    /// A message with a move; or a position of any game, tried first as one for the `board`; or a
    /// whole game, or many.
    void open_text(const std::string& text, const BoardPresenter& board);
    /// SDL sends a dropped text line by line, and then says that the drop is complete.
    void on_drop(const SDL_DropEvent& drop, const BoardPresenter& board);

private:
    /// Where a document comes from, so that it can be read again in another way.
    struct Source {
        /// Empty for a text that was pasted or dropped.
        std::filesystem::path path{};
        std::function<Document(const ReadingChoices&, const OnProgress&, const std::stop_token&)>
            read{};
        ReadingChoices choices{};
        /// Its games are to be solved, so their moves must not be shown.
        bool holds_problems = false;
    };

    void export_diagram(const BoardPresenter& board);
    void copy(const std::string& text, const std::string& toast);
    [[nodiscard]] Source file_source(const std::filesystem::path& path,
                                     const ReadingChoices& choices) const;
    /// See own_rules.hpp.
    [[nodiscard]] std::string own_rules() const;
    /// Throws InputError if `text` is no position of that game.
    void show_position(const std::string& text, const CatalogEntry& entry, const Options& options);
    void read(Source source);
    void follow_reading();
    /// Goes to the screen that suits what has been read.
    void show(Document document, const Source& source);

    const Platform& platform_;
    FrameClock& clock_;
    Toasts& toasts_;
    OverlayHost& overlays_;
    Navigator& navigator_;
    Catalog games_;
    std::function<Record()> game_in_play_;
    FileChooser chooser_;
    FileSaver saver_;

    std::string dropped_text_;
    Source being_read_;
    Seconds reading_since_{0};
    double share_read_ = 0;
    bool shows_progress_ = false;
    Mailbox<double> progress_;
    BackgroundTask<Document> reading_;
};

}  // namespace parlor::app::ui
