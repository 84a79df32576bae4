#pragma once

#include <algorithm>
#include <string>
#include <vector>

// The rules again, as plainly as they can be written and with no code in common with the engine:
// a 64-character grid, walked square by square.
namespace parlor::checkers::naive {

struct Successor {
    std::string move;
    std::string grid;

    bool operator==(const Successor&) const = default;
    bool operator<(const Successor& other) const { return move < other.move; }
};

class Rules {
public:
    Rules(std::string grid, bool black_moves)
        : grid_{std::move(grid)},
          own_{black_moves ? "1a" : "2b"},
          enemy_{black_moves ? "2b" : "1a"},
          forward_{black_moves ? -1 : 1} {}

    /// Every legal move and the grid after it, sorted by the move's text.
    std::vector<Successor> successors() {
        for_each_piece([&](int x, int y) { jump_on(grid_, x, y, name(x, y)); });
        if (found_.empty()) {
            for_each_piece([&](int x, int y) { step(x, y); });
        }
        std::sort(found_.begin(), found_.end());
        return found_;
    }

private:
    static std::size_t index(int x, int y) {
        return static_cast<std::size_t>(y) * 8 + static_cast<std::size_t>(x);
    }
    static std::string name(int x, int y) { return std::to_string(32 - (y * 8 + x) / 2); }
    static char at(const std::string& grid, int x, int y) {
        return x >= 0 && x < 8 && y >= 0 && y < 8 ? grid[index(x, y)] : '#';
    }

    template <typename Visit>
    void for_each_piece(const Visit& visit) const {
        for (int i = 0; i < 64; ++i) {
            if (own_.find(at(grid_, i % 8, i / 8)) != std::string::npos) {
                visit(i % 8, i / 8);
            }
        }
    }

    [[nodiscard]] std::vector<std::pair<int, int>> directions(char piece) const {
        if (piece == own_[0]) {
            return {{-1, forward_}, {1, forward_}};
        }
        return {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    }

    [[nodiscard]] std::string moved(std::string grid, int x, int y, int to_x, int to_y) const {
        const bool reaches_far_row = to_y == (forward_ < 0 ? 0 : 7);
        grid[index(to_x, to_y)] = reaches_far_row ? own_[1] : grid[index(x, y)];
        grid[index(x, y)] = '.';
        return grid;
    }

    void step(int x, int y) {
        for (const auto& [dx, dy] : directions(at(grid_, x, y))) {
            if (at(grid_, x + dx, y + dy) == '.') {
                found_.push_back(
                    {name(x, y) + "-" + name(x + dx, y + dy), moved(grid_, x, y, x + dx, y + dy)});
            }
        }
    }

    bool jump_on(const std::string& grid, int x, int y, const std::string& path) {
        bool jumped = false;
        for (const auto& [dx, dy] : directions(at(grid, x, y))) {
            const int to_x = x + 2 * dx;
            const int to_y = y + 2 * dy;
            if (enemy_.find(at(grid, x + dx, y + dy)) == std::string::npos ||
                at(grid, to_x, to_y) != '.') {
                continue;
            }
            jumped = true;
            std::string next = moved(grid, x, y, to_x, to_y);
            next[index(x + dx, y + dy)] = '.';
            const std::string longer = path + "x" + name(to_x, to_y);
            const bool was_crowned = at(next, to_x, to_y) != at(grid, x, y);
            if (was_crowned || !jump_on(next, to_x, to_y, longer)) {
                found_.push_back({longer, next});
            }
        }
        return jumped;
    }

    std::string grid_;
    std::string own_;
    std::string enemy_;
    int forward_;
    std::vector<Successor> found_;
};

}  // namespace parlor::checkers::naive
