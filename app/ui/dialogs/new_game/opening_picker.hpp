#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "app/session/catalog_entry.hpp"
#include "app/ui/dialogs/form.hpp"
#include "render/views/common/view.hpp"

namespace parlor::app::ui {

/// Chooses how a game begins: as usual, from a random opening, or from one that is picked by its
/// number or played on a small board.
class OpeningPicker {
public:
    /// The opening that `previous` began with, if it is one of the game's, is the first on offer.
    OpeningPicker(const CatalogEntry& entry, const Match& previous);

    /// The moves to begin with. `seed` draws the random opening.
    [[nodiscard]] std::vector<std::string_view> moves(std::uint64_t seed) const;
    [[nodiscard]] Form rows();

private:
    enum class Mode : std::uint8_t { Usual, Random, Chosen };

    /// The board stands after this many moves of the chosen opening.
    void show(std::size_t opening, std::size_t plies);
    void click(Point at, const Scene& scene);
    void draw_board(Ui& ui, const Rect& rect);

    const CatalogEntry& entry_;
    std::span<const Opening> openings_;
    Mode mode_ = Mode::Usual;
    std::size_t chosen_ = 0;
    std::unique_ptr<View> view_;
    Match match_;
    bool was_refused_ = false;
};

}  // namespace parlor::app::ui
