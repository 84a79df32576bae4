#pragma once

#include <memory>

#include "app/ui/screens/common/secondary_screen.hpp"
#include "render/views/common/editor.hpp"

namespace parlor::app::ui {

/// Sets up a position by hand, to play from or to study.
class SetupScreen final : public Screen {
public:
    /// It begins with the position that `current` has reached. That game must have an
    /// editor.
    SetupScreen(Services& services, Navigator& navigator, const Record& current);

    [[nodiscard]] const Editor& editor() const { return *editor_; }
    /// Whether the position can be played, and if not, why.
    [[nodiscard]] Notice verdict() const;

    [[nodiscard]] BoardPresenter& board() override { return board_; }
    void update() override;
    void suspend() override {}
    [[nodiscard]] std::vector<Action> actions() override;
    void draw_heading(Ui& ui, Rect row) override {
        draw_screen_heading(ui, row, tr("Set up a position"), navigator_);
    }
    void draw_panel(Ui& ui, Rect rect) override;
    [[nodiscard]] std::string status() const override;
    [[nodiscard]] float least_panel_height() const override { return 296; }

private:
    [[nodiscard]] bool is_playable() const { return !editor_->problem().forbids_play; }
    [[nodiscard]] Record game_from_here() const;
    void load_start();
    void study();

    void draw_tools(Ui& ui, Rect& rect, float gap);
    void draw_mover(Ui& ui, Rect row);

    const SoundPlayer& sounds_;
    Navigator& navigator_;
    Record current_;
    std::unique_ptr<Editor> editor_;
    std::string last_text_;
    /// Its match is the latest playable position, which is what gets copied or saved.
    BoardPresenter board_;
};

}  // namespace parlor::app::ui
