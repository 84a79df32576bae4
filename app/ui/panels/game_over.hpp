#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/ui/board/board_presenter.hpp"
#include "render/widgets/controls.hpp"

namespace parlor::app::ui {

/// "Black wins!" or "It's a draw."
[[nodiscard]] std::string verdict_text(const State& state, const Outcome& outcome);

/// The result, large in the middle of the board. A click beside its buttons calls `hide`.
void draw_game_over(Ui& ui, const Rect& area, const BoardPresenter& board, const Outcome& outcome,
                    const std::vector<Button>& buttons, const std::function<void()>& hide);

}  // namespace parlor::app::ui
