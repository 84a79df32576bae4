#include "engine/sequencium/state.hpp"

#include "engine/core/translation.hpp"
#include "engine/sequencium/text.hpp"

namespace parlor::sequencium {

std::vector<std::string> SequenciumState::seat_names() const {
    return {"red", "blue"};
}

Options SequenciumState::options() const {
    return {{"size", size_text(position_.lattice().extent())},
            {"turns", position_.turns() == Turns::Single ? "single" : "double"}};
}

Turn SequenciumState::turn() const {
    return {position_.mover()};
}

std::optional<Outcome> SequenciumState::outcome() const {
    if (!position_.is_over()) {
        return std::nullopt;
    }
    const std::optional<Seat> winner = final_winner();
    if (!winner) {
        return make_outcome(std::nullopt, "equal-numbers", [number = position_.highest(red)] {
            return tr("Both sides reached {number}.", {{"number", number}});
        });
    }
    const Seat loser = opponent(*winner);
    return make_outcome(winner, "higher-number",
                        [winner_title = seat_title(*winner), loser_title = seat_title(loser),
                         higher = position_.highest(*winner), lower = position_.highest(loser)] {
                            return tr("{winner} reached {higher}, and {loser} only {lower}.",
                                      {{"winner", tr(winner_title)},
                                       {"higher", higher},
                                       {"loser", tr(loser_title)},
                                       {"lower", lower}});
                        });
}

std::optional<Seat> SequenciumState::final_winner() const {
    if (position_.highest(red) == position_.highest(blue)) {
        return std::nullopt;
    }
    return position_.highest(red) > position_.highest(blue) ? red : blue;
}

std::vector<Move> SequenciumState::legal_moves() const {
    const Seat mover = position_.mover();
    const LargeSet frontier = position_.frontier(mover);
    std::vector<Move> moves;
    moves.reserve(2 * static_cast<std::size_t>(frontier.size()));
    for (const Index cell : frontier) {
        // A set of cells also serves as a set of small numbers, sorted and without repeats.
        LargeSet values;
        for (const Index parent : position_.lattice().around(cell) & position_.cells(mover)) {
            values |= LargeSet::of(static_cast<Index>(position_.value(parent)) + 1);
        }
        for (const Index value : values) {
            moves.push_back(to_move({position_.lattice().cell(cell), static_cast<int>(value)}));
        }
    }
    return moves;
}

StatePtr SequenciumState::after(Move move) const {
    auto next = std::make_shared<SequenciumState>(position_);
    next->position_.play(to_entry(move));
    return next;
}

std::string SequenciumState::text() const {
    return to_text(position_);
}

Diagram SequenciumState::diagram() const {
    const Extent extent = position_.lattice().extent();
    Diagram diagram{
        .tiles = Board<Diagram::Tile>{extent},
        .notes = {tr("Red (r) has reached {red}, and Blue (b) {blue}.",
                     {{"red", position_.highest(red)}, {"blue", position_.highest(blue)}})}};
    for (const Index cell : position_.lattice().all()) {
        diagram.tiles[position_.lattice().cell(cell)].text = cell_text(position_, cell);
    }
    for (const Seat side : sides) {
        for (const Index cell : position_.cells(side)) {
            diagram.tiles[position_.lattice().cell(cell)].piece = side;
        }
    }
    for (int x = 0; x < extent.width; ++x) {
        diagram.column_labels.push_back(std::to_string(x));
    }
    for (int y = 0; y < extent.height; ++y) {
        diagram.row_labels.push_back(std::to_string(y));
    }
    return diagram;
}

std::string SequenciumState::move_text(Move move) const {
    return to_text(to_entry(move));
}

Move SequenciumState::read_move(std::string_view text) const {
    return to_move(read_entry(position_, text));
}

}  // namespace parlor::sequencium
