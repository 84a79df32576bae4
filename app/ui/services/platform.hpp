#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "app/platform/desktop_dialog.hpp"
#include "app/platform/folders.hpp"
#include "app/ui/services/render_names.hpp"
#include "engine/core/error.hpp"
#include "render/sound/sound.hpp"

namespace parlor::app::ui {

/// What the window needs from the desktop. A test supplies its own.
struct Platform {
    Folders folders;
    /// Makes the loop run once more. Called from any thread.
    std::function<void()> wake;
    /// At a volume from 0 to 1.
    std::function<void(Sound, float)> play;
    std::function<void()> toggle_full_screen;
    std::function<std::string()> clipboard;
    std::function<void(const std::string&)> set_clipboard;
    /// Called on a worker thread.
    std::function<FileAnswer(const FileRequest&, const std::stop_token&)> ask_for_file;
    /// Those that the system says that the person reads, the best first.
    std::vector<std::string> languages{};
    /// Empty unless the program runs in a browser.
    std::string page_address{};

    /// A page cannot be quit, and has no room to keep endgame tables or the files that it is given.
    [[nodiscard]] bool is_page() const { return !page_address.empty(); }

    /// The clipboard's text. Throws InputError if there is none to be had.
    [[nodiscard]] std::string text_to_paste() const {
        std::string text = clipboard();
        // Under X11, SDL gives a text that is too large for it as an empty one.
        if (text.empty()) {
            throw InputError{
                tr("the clipboard has no text, or too much to paste. Save a large text as a file, "
                   "and open that with Ctrl+O")};
        }
        return text;
    }
};

}  // namespace parlor::app::ui
