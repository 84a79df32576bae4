#pragma once

#include <map>
#include <memory>

#include <SDL_events.h>

#include "app/storage/library.hpp"
#include "app/ui/dialogs/table_builder.hpp"
#include "app/ui/files/file_actions.hpp"
#include "app/ui/screens/play/play_screen.hpp"
#include "app/ui/shell/launch.hpp"
#include "app/ui/shell/side_panel.hpp"

namespace parlor::app::ui {

/// Everything in the window but the window itself. It is given events, the time and a canvas, so a
/// test can drive it with no display and a clock of its own.
class Shell final : public Navigator {
public:
    Shell(Catalog games, const Launch& launch, Platform host);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    /// What was being typed in a dialog is kept.
    ~Shell() override { desk_.close_overlay(); }

    /// Events give positions in points, and a dense screen has more than one pixel to a point.
    void resize(Extent pixels, float pixels_a_point);
    void handle(const SDL_Event& event, Seconds now);
    void update(Seconds now);
    void draw(Canvas canvas);

    void start_game(Record record) override;
    void visit(std::unique_ptr<Screen> screen) override;
    void study(StudyRequest request) override;
    void leave() override;
    void show_rules() override;
    [[nodiscard]] const Library& library() const override { return library_; }

    /// `keeper` must outlive the shell.
    void show_tables(TableKeeper& keeper);
    void quit() { has_quit_ = true; }
    [[nodiscard]] Extent size() const { return pixels_; }
    [[nodiscard]] bool has_quit() const { return has_quit_; }
    /// How many actions have failed for a reason other than bad input.
    [[nodiscard]] int faults() const { return faults_; }
    [[nodiscard]] Desk& desk() { return desk_; }
    [[nodiscard]] Fonts& fonts() { return fonts_; }
    [[nodiscard]] const Ui& ui() const { return ui_; }
    [[nodiscard]] PlayScreen& game() const { return *games_in_play_.at(entry_); }
    [[nodiscard]] Screen& screen() const { return visitor_ ? *visitor_ : game(); }
    [[nodiscard]] Layout layout() const;
    /// In points. Empty unless a text field has the focus.
    [[nodiscard]] std::optional<Rect> focused_field_place() const;

private:
    /// A study may be of another kind of game than the one in play.
    [[nodiscard]] const CatalogEntry& shown_kind() const { return screen().board().entry(); }
    /// Whatever goes wrong in one action is told, and the window goes on.
    void guard(const std::function<void()>& action);
    void route(const SDL_Event& event);
    void paint(Canvas canvas);
    /// Brings the controls up to date without drawing, for input that comes between two frames.
    void refresh_controls();

    void handle_button(const SDL_MouseButtonEvent& button);
    void handle_motion(Point at);
    void handle_wheel(int step);
    void handle_key(const SDL_KeyboardEvent& event);
    void handle_text(std::string_view text);
    void handle_symbol(std::string_view symbol);
    void handle_drop(const SDL_DropEvent& drop);
    void type_in(TextField& field, std::string_view text);
    bool steer_field(TextField& field, const SDL_Keysym& pressed);
    bool steer_overlay(const Key& key);
    bool steer_board(const Key& key);
    void run_shortcut(const Key& key, bool is_repeat);

    [[nodiscard]] std::vector<Action> actions();
    [[nodiscard]] std::vector<Action> trip_actions();
    [[nodiscard]] std::vector<Action> window_actions();
    [[nodiscard]] std::vector<Action> game_choices();

    void put_in_play(LibraryGame kept);
    void switch_to(const CatalogEntry& entry);
    void open_kept(const std::filesystem::path& path);
    void take_screenshot();

    Catalog games_;
    /// `--save` follows the kind of game that the window opened with.
    std::shared_ptr<SaveFile> save_file_;
    const CatalogEntry* saved_kind_ = nullptr;
    bool is_board_only_;
    bool is_debug_;
    bool has_quit_ = false;
    int faults_ = 0;
    Extent pixels_;
    float pixels_a_point_ = 1;

    Fonts fonts_;
    Desk desk_;
    Library library_;
    Ui ui_;
    SidePanel side_panel_;
    FileActions file_actions_;
    TableBuilder table_builder_;
    int overlay_changes_seen_ = 0;
    std::uint64_t changes_painted_ = 0;
    /// A key press comes first as a key and then as text. If the key has opened a dialog, its text
    /// does not belong in that dialog's field.
    bool was_key_typed_ = true;
    /// Nor does its text count if the key has already acted as that symbol.
    bool was_key_symbol_ = false;
    /// The lines so far of a text that is being dropped.
    std::string dropped_text_;

    const CatalogEntry* entry_ = nullptr;
    /// Switching games keeps the one that was left.
    std::map<const CatalogEntry*, std::unique_ptr<PlayScreen>> games_in_play_;
    std::unique_ptr<Screen> visitor_;
    /// The last visitor that is worth coming back to.
    std::unique_ptr<Screen> bookmarked_;
    /// A screen may ask to be replaced, so it lives on until its own code has returned.
    std::vector<std::unique_ptr<Screen>> retired_;
};

}  // namespace parlor::app::ui
