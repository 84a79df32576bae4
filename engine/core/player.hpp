#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/core/match.hpp"

namespace parlor {

using Milliseconds = std::chrono::milliseconds;

inline constexpr int min_level = 1;
inline constexpr int max_level = 10;

/// How hard to think. With no time, depth or nodes, the level alone decides, by counting work and
/// not time, so that a seed repeats a game on any machine.
struct Limits {
    int level = max_level;
    std::optional<Milliseconds> time{};
    std::optional<int> depth{};
    std::optional<std::uint64_t> nodes{};
    int threads = 1;
    bool use_book = true;
    bool use_tables = true;

    [[nodiscard]] bool is_open() const { return !time && !depth && !nodes; }
};

/// A chosen move, and what the chooser thinks of it.
struct Decision {
    Move move;
    /// For the mover, in the game's own units.
    int score = 0;
    /// The same on a scale that all games share: the mover's expected result, from 0 to 1.
    double win_chance = 0.5;
    int depth = 0;
    std::uint64_t nodes = 0;
    Milliseconds elapsed{0};
    /// The expected play, starting with `move`. May be empty.
    std::vector<Move> line{};
    /// Whether the result after this move is known, and not estimated.
    bool is_known = false;
};

struct Request {
    Limits limits{};
    /// The source of every random choice.
    std::uint64_t seed = 0;
    std::stop_token stop{};
    /// Called on the thinking thread with the best move so far. May be empty.
    std::function<void(const Decision&)> on_progress{};
};

/// Whoever can be asked for a move: a computer player, the dice, an outside engine.
class Player {
public:
    virtual ~Player() = default;

    /// A legal move for a match that is not over. It blocks while it thinks; once a stop is
    /// requested it answers at once, with the best it has.
    [[nodiscard]] virtual Decision choose(const Match& match, const Request& request) = 0;
};

/// Whether a player heeds `Limits::level`.
enum class Levels : std::uint8_t { None, Ten };

/// A computer player that can be asked for by name.
struct PlayerKind {
    std::string name;
    std::function<std::unique_ptr<Player>()> make;
    Levels levels = Levels::None;
};

template <typename Concrete>
[[nodiscard]] PlayerKind player_kind(std::string name, Levels levels) {
    return {std::move(name), [] { return std::make_unique<Concrete>(); }, levels};
}

}  // namespace parlor
