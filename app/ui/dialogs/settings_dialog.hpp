#pragma once

#include "app/ui/board/board_presenter.hpp"
#include "app/ui/dialogs/form.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/scroller.hpp"
#include "render/widgets/text_field.hpp"

namespace parlor::app::ui {

/// Every change takes effect at once, and can be seen on the board beside the dialog.
class SettingsDialog final : public Overlay {
public:
    /// The seats whose colours can be chosen are those of the game on `board`.
    SettingsDialog(Preferences& preferences, Toasts& toasts, const SoundPlayer& sounds,
                   const BoardPresenter& board);

    void draw(Ui& ui) override;
    void update() override;

private:
    struct SeatColor {
        std::string name;
        Seat seat;
        /// In the settings.
        std::string key;
        Color own;
    };

    [[nodiscard]] Form rows();
    [[nodiscard]] FormRow language_row();
    [[nodiscard]] FormRow site_row();
    /// What the Maximum level may use.
    [[nodiscard]] FormRow cores_row();
    [[nodiscard]] FormRow memory_row();
    void draw_colors(Ui& ui, const Rect& rect, const SeatColor& seat);
    void draw_volume(Ui& ui, const Rect& rect);
    /// An empty `color` gives the seat its own back.
    void recolor(const SeatColor& seat, const std::string& color);
    [[nodiscard]] Color color_of(const SeatColor& seat) const;

    Preferences& preferences_;
    Toasts& toasts_;
    const SoundPlayer& sounds_;
    StatePtr state_;
    bool has_maximum_;
    std::vector<SeatColor> seats_;
    TextField site_;
    Scroller scroller_;
};

}  // namespace parlor::app::ui
