#pragma once

#include <vector>

#include "app/ui/board/board_presenter.hpp"
#include "engine/search/analyst.hpp"
#include "render/widgets/charts.hpp"

namespace parlor::app::ui {

/// Each seat's chance, in its colour and with no name.
[[nodiscard]] std::vector<Share> seat_shares(const Chances& chances, const BoardPresenter& board);

/// For two seats: the first one's wins, the draws, and the second one's wins. Half of `draw` is
/// taken from each seat's chance.
[[nodiscard]] std::vector<Share> with_draw_between(std::vector<Share> seats, double draw);

}  // namespace parlor::app::ui
