#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "app/platform/desktop_dialog.hpp"
#include "app/platform/folders.hpp"
#include "app/storage/io_queue.hpp"
#include "app/storage/settings.hpp"
#include "app/storage/stored_file.hpp"
#include "app/ui/services/action.hpp"
#include "render/widgets/ui.hpp"

namespace parlor::app::ui {

/// What the shell needs from the world outside. A test supplies its own.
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
};

/// A dialog or a menu. There is at most one, and it takes all input.
class Overlay {
public:
    virtual ~Overlay() = default;
    virtual void draw(Ui& ui) = 0;
    /// Gets first refusal of every key. Returns whether it was used.
    virtual bool press(const Key& /*key*/) { return false; }
    virtual void update() {}
    /// It is being closed, by whatever means.
    virtual void dismiss() {}
};

/// What every part of the window shares: the time, the settings, sound, toasts and the overlay.
class Desk {
public:
    explicit Desk(Platform host);
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    /// Waits for the io, and gives what could not be saved one more try. A failure that there
    /// is no time left to show goes to standard error.
    ~Desk();

    [[nodiscard]] const Platform& host() const { return host_; }
    [[nodiscard]] IoQueue& io() { return io_; }

    [[nodiscard]] Seconds now() const { return now_; }
    void advance_to(Seconds now);

    /// The loop sleeps unless one of these two is called.
    void redraw() { ++changes_; }
    void redraw_at(Seconds time);
    [[nodiscard]] bool needs_redraw() const { return changes_ != changes_drawn_; }
    /// Goes up with every call of `redraw`.
    [[nodiscard]] std::uint64_t changes() const { return changes_; }
    [[nodiscard]] std::optional<Seconds> next_redraw() const { return next_redraw_; }
    void begin_frame() { changes_drawn_ = changes_; }

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// With the colours that the person has chosen for that game's seats.
    [[nodiscard]] Theme theme_for(const std::string& game) const;
    [[nodiscard]] double speed() const { return speeds.at(settings_.speed_index()).factor; }
    /// At the highest speed nothing moves at all.
    [[nodiscard]] bool is_still() const { return settings_.speed == speeds.back().name; }
    /// Changes the settings, and keeps the change.
    void change_settings(const std::function<void(Settings&)>& change);
    /// Changes them for this run only, as a flag does.
    void override_settings(const std::function<void(Settings&)>& change) { change(settings_); }

    void play(Sound sound) const;

    /// The clipboard's text. Throws InputError if there is none to be had.
    [[nodiscard]] std::string text_to_paste() const;

    void toast(const std::string& message);
    /// A toast that also goes to standard error. The same trouble is told only now and then.
    void warn(const std::string& message);
    [[nodiscard]] Warn warner();
    void dismiss_toast() { toast_.clear(); }
    [[nodiscard]] const std::string& toast_text() const { return toast_; }
    void draw_toast(const Ui& ui, const Rect& area);

    void open(std::unique_ptr<Overlay> overlay);
    void close_overlay() { open(nullptr); }
    [[nodiscard]] std::function<void()> overlay_closer();
    /// Goes up whenever an overlay opens or closes.
    [[nodiscard]] int overlay_changes() const { return overlay_changes_; }
    [[nodiscard]] Overlay* overlay() const { return overlay_.get(); }

private:
    Platform host_;
    Seconds now_{0};
    std::uint64_t changes_ = 1;
    std::uint64_t changes_drawn_ = 0;
    std::optional<Seconds> next_redraw_;

    StoredFile settings_file_;
    Settings settings_;
    Settings kept_settings_;

    std::string toast_;
    Seconds toast_end_{0};
    std::string last_warning_;
    Seconds last_warning_time_{0};

    std::unique_ptr<Overlay> overlay_;
    /// An overlay usually closes itself, so it lives on until its own code has returned.
    std::vector<std::unique_ptr<Overlay>> closed_overlays_;
    int overlay_changes_ = 0;
    IoQueue io_;
};

}  // namespace parlor::app::ui
