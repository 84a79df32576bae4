#include "engine/checkers/moves.hpp"

namespace parlor::checkers {
namespace {

/// Finds every way for one piece to jump on until it can jump no more.
class JumpFinder {
public:
    JumpFinder(const Position& position, Square from, RouteList& found)
        : mover_{position.mover},
          is_king_{position.kings.contains(from)},
          enemies_{position.pieces(other(position.mover))},
          // The piece has left its square, so a king may come round to it again.
          vacant_{position.vacant() | SquareSet{from}},
          found_{found} {}

    // A man is crowned only once the move is over. It has no forward hop from the far row, so its
    // turn ends there with no rule of its own.
    void extend(const Route& route) {
        bool went_on = false;
        for (const Direction direction : all_directions) {
            const SquareSet victim = SquareSet{route.to}.shifted(direction) & enemies_;
            const SquareSet landing = (victim - route.captured).shifted(direction) & vacant_;
            if (!landing.empty() && (is_king_ || is_forward(mover_, direction))) {
                extend(route.with_hop(direction));
                went_on = true;
            }
        }
        if (!went_on) {
            found_.push_back(route);
        }
    }

private:
    Side mover_;
    bool is_king_;
    SquareSet enemies_;
    SquareSet vacant_;
    RouteList& found_;
};

template <Direction direction>
void add_steps(const Position& position, RouteList& routes) {
    for (const Square from : steppers(position, position.mover, direction)) {
        routes.push_back(Route::step(from, direction));
    }
}

}  // namespace

RouteList legal_routes(const Position& position) {
    RouteList routes;
    for (const Square from : jumpers(position, position.mover)) {
        JumpFinder{position, from, routes}.extend(Route::standing_on(from));
    }
    if (routes.empty()) {
        add_steps<Direction::UpRight>(position, routes);
        add_steps<Direction::UpLeft>(position, routes);
        add_steps<Direction::DownLeft>(position, routes);
        add_steps<Direction::DownRight>(position, routes);
    }
    return routes;
}

std::uint64_t perft(const Position& position, int depth, const std::stop_token& stop) {
    if (depth == 0) {
        return 1;
    }
    if (depth == 1) {
        return must_capture(position)
                   ? legal_routes(position).size()
                   : static_cast<std::uint64_t>(step_count(position, position.mover));
    }
    if (stop.stop_requested()) {
        return 0;
    }
    std::uint64_t leaves = 0;
    for (const Route& route : legal_routes(position)) {
        leaves += perft(position.after(route), depth - 1, stop);
    }
    return leaves;
}

}  // namespace parlor::checkers
