#include "app/ui/screens/study/result_shares.hpp"

#include <algorithm>

#include "engine/core/translation.hpp"

namespace parlor::app::ui {

std::vector<Share> seat_shares(const Chances& chances, const BoardPresenter& board) {
    std::vector<Share> shares;
    for (const double chance : chances) {
        shares.push_back({chance, board.color_of(seat_at(shares.size()))});
    }
    return shares;
}

std::vector<Share> with_draw_between(std::vector<Share> seats, double draw) {
    Share& first = seats.front();
    Share& second = seats.back();
    draw = std::min({draw, 2 * first.size, 2 * second.size});
    first.size -= draw / 2;
    second.size -= draw / 2;
    return {first, {draw, mix(first.color, second.color, 0.5F), tr("Draw")}, second};
}

}  // namespace parlor::app::ui
