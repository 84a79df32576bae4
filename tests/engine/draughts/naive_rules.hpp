#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

// The rules again, as plainly as they can be written and with no code in common with the engine:
// a grid of characters as `to_grid` writes it, walked square by square.
namespace parlor::checkers::naive {

struct Successor {
    /// The grid's index of the starting square, and then of each landing.
    std::vector<int> path;
    std::string grid;
    /// Of several captures, only those of the greatest weight are legal.
    std::vector<int> weight{};
};

class Rules {
public:
    Rules(std::string name, std::string grid, bool black_moves)
        : name_{std::move(name)},
          grid_{std::move(grid)},
          width_{name_ == "international" ? 10 : 8},
          own_{black_moves ? "1a" : "2b"},
          enemy_{black_moves ? "2b" : "1a"},
          forward_{black_moves == is_one_of("english pool") ? -1 : 1} {}

    /// Every way to make a legal move.
    std::vector<Successor> successors(bool captures_are_optional = false) {
        for_each_piece([&](int place) {
            std::string lifted = grid_;
            at(lifted, place) = '.';
            jump_on(lifted, at(grid_, place), {place}, "");
        });
        if (!captures_are_optional && !found_.empty()) {
            const auto most = std::ranges::max(found_, {}, &Successor::weight).weight;
            std::erase_if(found_, [&](const Successor& move) { return move.weight < most; });
        } else {
            for_each_piece([&](int place) { step(place); });
        }
        return found_;
    }

private:
    using Way = std::pair<int, int>;
    static constexpr std::array<Way, 4> ways{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    static constexpr char taken = 'x';

    static char& at(std::string& grid, int place) { return grid[static_cast<std::size_t>(place)]; }

    [[nodiscard]] bool is_one_of(const std::string& names) const {
        return names.find(name_) != std::string::npos;
    }
    [[nodiscard]] bool is_king(char piece) const { return piece == own_[1]; }
    [[nodiscard]] bool flies(char piece) const {
        return is_king(piece) && !is_one_of("english italian");
    }
    [[nodiscard]] char crowned(char piece, int place) const {
        return place / width_ == (forward_ < 0 ? 0 : width_ - 1) ? own_[1] : piece;
    }

    /// The squares from `place`, which is left out, to the edge.
    [[nodiscard]] std::vector<int> ray(int place, Way way) const {
        std::vector<int> places;
        for (int x = place % width_ + way.first, y = place / width_ + way.second;
             x >= 0 && x < width_ && y >= 0 && y < width_; x += way.first, y += way.second) {
            places.push_back(y * width_ + x);
        }
        return places;
    }

    /// The empty squares that `piece` reaches from `place`.
    [[nodiscard]] std::vector<int> reach(std::string grid, char piece, int place, Way way) const {
        std::vector<int> places;
        for (const int next : ray(place, way)) {
            if (at(grid, next) != '.' || (!places.empty() && !flies(piece))) {
                break;
            }
            places.push_back(next);
        }
        return places;
    }

    template <typename Visit>
    void for_each_piece(const Visit& visit) {
        for (int place = 0; place < width_ * width_; ++place) {
            if (own_.find(at(grid_, place)) != std::string::npos) {
                visit(place);
            }
        }
    }

    void step(int from) {
        const char piece = at(grid_, from);
        for (const Way& way : ways) {
            for (const int to : reach(grid_, piece, from, way)) {
                if (is_king(piece) || way.second == forward_) {
                    found_.push_back({{from, to}, grid_});
                    at(found_.back().grid, from) = '.';
                    at(found_.back().grid, to) = crowned(piece, to);
                }
            }
        }
    }

    /// The square of the piece that `piece` would jump, or -1.
    [[nodiscard]] int victim_of(std::string grid, char piece, int from, Way way) const {
        const std::vector<int> line = ray(from, way);
        const std::size_t gap = flies(piece) ? reach(grid, piece, from, way).size() : 0;
        const bool may_go = is_king(piece) || way.second == forward_ ||
                            is_one_of("international russian brazilian pool");
        const std::string prey =
            name_ == "italian" && !is_king(piece) ? enemy_.substr(0, 1) : enemy_;
        return may_go && gap < line.size() && prey.find(at(grid, line[gap])) != std::string::npos
                   ? line[gap]
                   : -1;
    }

    /// `victims` has a character for each piece taken so far. Returns whether it could jump.
    bool jump_on(const std::string& grid, char piece, const std::vector<int>& path,
                 const std::string& victims) {
        bool has_jumped = false;
        for (const Way& way : ways) {
            const int victim = victim_of(grid, piece, path.back(), way);
            if (victim < 0) {
                continue;
            }
            std::string next = grid;
            const std::string more = victims + std::exchange(at(next, victim), taken);
            std::vector<Successor> stops;
            bool goes_on = false;
            for (const int landing : reach(next, piece, victim, way)) {
                has_jumped = true;
                std::vector<int> longer = path;
                longer.push_back(landing);
                goes_on |= jump_on(next, name_ == "russian" ? crowned(piece, landing) : piece,
                                   longer, more);
                stops.push_back({longer, next, weight_of(piece, more)});
                at(stops.back().grid, landing) = crowned(piece, landing);
                std::ranges::replace(stops.back().grid, taken, '.');
            }
            if (!goes_on) {
                found_.insert(found_.end(), stops.begin(), stops.end());
            }
        }
        return has_jumped;
    }

    [[nodiscard]] std::vector<int> weight_of(char piece, const std::string& victims) const {
        const auto pieces = static_cast<int>(victims.size());
        const auto kings = static_cast<int>(std::ranges::count(victims, enemy_[1]));
        const int by_king = is_king(piece) ? 1 : 0;
        std::map<std::string, std::vector<int>> weights{{"international", {pieces}},
                                                        {"brazilian", {pieces}},
                                                        {"spanish", {pieces, kings}},
                                                        {"czech", {by_king}},
                                                        {"italian", {pieces, by_king, kings}}};
        for (const char victim : victims) {
            weights["italian"].push_back(victim == enemy_[1] ? 1 : 0);
        }
        return weights[name_];
    }

    std::string name_;
    std::string grid_;
    int width_;
    std::string own_;
    std::string enemy_;
    int forward_;
    std::vector<Successor> found_;
};

}  // namespace parlor::checkers::naive
