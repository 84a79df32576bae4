#include "render/views/checkers/paths.hpp"

#include <algorithm>
#include <cstdlib>

namespace parlor::render::views::checkers {
namespace {

/// The squares that lie between two others on a diagonal, in order.
std::vector<Square> line_between(const Rules& rules, Square from, Square to) {
    const Cell start = rules.cell_of(from);
    const Cell end = rules.cell_of(to);
    const int steps = std::abs(end.x - start.x);
    std::vector<Square> line;
    for (int step = 1; step < steps && steps == std::abs(end.y - start.y); ++step) {
        line.push_back(rules
                           .square_at({start.x + (end.x - start.x) / steps * step,
                                       start.y + (end.y - start.y) / steps * step})
                           .value());
    }
    return line;
}

/// The further squares on which a piece could land in place of `path[hop]`.
std::vector<Square> other_landings(const Position& position, const Path& path, std::size_t hop) {
    const Rules& rules = position.rules();
    if (std::ranges::count(line_between(rules, path[hop - 1], path[hop + 1]), path[hop]) == 0) {
        return {};
    }
    std::vector<Square> line = line_between(rules, path[hop], path[hop + 1]);
    const Square taken = *jumped_between(position, path[hop], path[hop + 1]).begin();
    line.erase(std::ranges::find(line, taken), line.end());
    return line;
}

}  // namespace

std::vector<Path> all_paths_of(const Position& position, const Route& route) {
    std::vector<Path> paths = paths_of(position, route);
    for (std::size_t hop = 1; hop + 1 < paths.front().size(); ++hop) {
        for (Path path : std::vector{paths}) {
            for (const Square square : other_landings(position, path, hop)) {
                path[hop] = square;
                paths.push_back(path);
            }
        }
    }
    return paths;
}

bool begins_with(const Path& path, const Path& start) {
    return std::ranges::mismatch(start, path).in1 == start.end();
}

SquareSet jumped_between(const Position& position, Square from, Square to) {
    SquareSet line{};
    for (const Square square : line_between(position.rules(), from, to)) {
        line |= SquareSet{square};
    }
    return line & position.pieces(other(position.mover));
}

std::optional<std::size_t> hops_to_crown(const Position& position, const Path& path) {
    if (!position.rules().crowns_in_passing || position.kings.contains(path.front())) {
        return std::nullopt;
    }
    const SquareSet far_row = position.geometry().crowning_row(position.mover);
    const auto landing =
        std::ranges::find_if(path, [&](Square at) { return far_row.contains(at); });
    return landing != path.end() ? std::optional{static_cast<std::size_t>(landing - path.begin())}
                                 : std::nullopt;
}

}  // namespace parlor::render::views::checkers
