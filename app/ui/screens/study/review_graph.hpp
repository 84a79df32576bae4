#pragma once

#include "app/ui/board/board_presenter.hpp"
#include "engine/search/review.hpp"
#include "render/widgets/charts.hpp"

namespace parlor::app::ui {

/// A band for each seat's chance of winning, with one for a draw between them where the review
/// tells that apart, and a mark for each fault.
[[nodiscard]] Graph graph_of(const Review& review, const Match& match, const BoardPresenter& board);

}  // namespace parlor::app::ui
