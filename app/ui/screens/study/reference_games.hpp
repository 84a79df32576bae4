#pragma once

#include <filesystem>

#include "app/storage/document.hpp"
#include "app/ui/files/file_chooser.hpp"
#include "app/ui/services/services.hpp"

namespace parlor::app::ui {

/// The file of games that the person has chosen to compare their own lines with. It stays open from
/// one study to the next, and the settings keep its name.
class ReferenceGames {
public:
    ReferenceGames(Services& services, Catalog games);

    /// Asks for another file. The present one stays unless the new one can be read.
    void choose();
    /// The first call begins to read the file that was chosen in an earlier run.
    void update();

    [[nodiscard]] bool is_reading() const { return reading_.is_pending(); }
    /// Its collection is null until a file has been read.
    [[nodiscard]] const Document& document() const { return document_; }

private:
    void read(const std::filesystem::path& path);

    FrameClock& clock_;
    Toasts& toasts_;
    Preferences& preferences_;
    bool keeps_path_;
    Catalog games_;
    FileChooser chooser_;
    bool has_begun_ = false;
    Document document_;
    BackgroundTask<Document> reading_;
};

}  // namespace parlor::app::ui
