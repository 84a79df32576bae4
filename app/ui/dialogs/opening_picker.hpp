#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/ui/services/render_names.hpp"
#include "engine/core/match.hpp"
#include "render/widgets/ui.hpp"

namespace parlor::app::ui {

/// Chooses how a game begins: as usual, from a random opening, or from one picked move by move.
class OpeningPicker {
public:
    /// The opening that `previous` began with, if it is one of `openings`, is the first on offer.
    OpeningPicker(std::span<const Opening> openings, const Match& previous);

    /// How many moves there are to pick: none, unless the opening is to be a chosen one.
    [[nodiscard]] std::size_t moves_to_pick() const;
    /// The moves to begin with. `seed` draws the random opening.
    [[nodiscard]] std::vector<std::string_view> moves(std::uint64_t seed) const;

    void draw_mode(Ui& ui, const Rect& rect);
    /// Offers what can follow the moves before `ply`.
    void draw_move(Ui& ui, const Rect& rect, std::size_t ply);

private:
    enum class Mode : std::uint8_t { Usual, Random, Chosen };

    std::span<const Opening> openings_;
    Mode mode_ = Mode::Usual;
    std::size_t chosen_ = 0;
};

}  // namespace parlor::app::ui
