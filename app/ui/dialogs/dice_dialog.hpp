#pragma once

#include <vector>

#include "app/ui/board/board_presenter.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// How often each seat has rolled each number, in the game so far.
class DiceDialog final : public Overlay {
public:
    explicit DiceDialog(const BoardPresenter& board);

    void draw(Ui& ui) override;

private:
    struct SeatRolls {
        std::string name;
        Color color;
        /// From the lowest number up.
        std::vector<int> counts{};
    };

    void draw_seat(const Ui& ui, Rect rect, const SeatRolls& seat) const;

    std::vector<SeatRolls> seats_;
    int highest_count_ = 1;
    Scroller scroller_;
};

}  // namespace parlor::app::ui
