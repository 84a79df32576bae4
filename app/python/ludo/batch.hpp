#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/python/ludo/engine_names.hpp"
#include "engine/core/player.hpp"
#include "engine/core/random.hpp"
#include "engine/ludo/lockstep.hpp"

namespace parlor::app::python {

/// An observation's row: the agent's places, those of its three enemies, and the die.
inline constexpr std::size_t board_width = color_count * pieces_each;
inline constexpr std::size_t row_width = board_width + 1;

/// Many games, in each of which one agent plays built-in opponents. Nothing here touches Python.
class Batch {
public:
    struct Plan {
        RuleSet rule_set = RuleSet::Ludopy15;
        std::size_t size = 1;
        /// The names of one to three players, in turn order from the agent.
        std::vector<std::string> opponents;
        int level = max_level;
        /// By default the agent moves on by one seat from each game to the next.
        std::optional<std::size_t> seat;
        /// A piece that cannot move is replaced by a random one, rather than refused.
        bool replaces_illegal = false;
        /// The step after a game's end starts another. Otherwise the game stays ended.
        bool restarts = true;
    };

    /// Room for what the agent is told, with a row or an item for each game.
    struct Report {
        std::span<std::int32_t> observations;
        std::span<bool> masks;
        std::span<float> rewards;
        std::span<bool> ended;
        std::span<std::int32_t> seats;
    };

    /// Throws InputError.
    explicit Batch(Plan plan);

    [[nodiscard]] std::size_t size() const { return plan_.size; }

    /// Starts the games of `seed` that are numbered from `first_game`.
    void reset(std::uint64_t seed, std::uint64_t first_game);
    /// Gives each slot the games that a batch of one would have with its seed. Throws InputError
    /// unless there is a seed for each.
    void reset_each(std::span<const std::uint64_t> seeds);
    /// Plays each game on to the agent's next choice. Throws InputError before it changes any.
    void step(std::span<const std::int64_t> pieces);
    void report(const Report& report) const;

private:
    struct RunningGame {
        Position position;
        Random random;
        /// Among the colours that play.
        std::size_t seat;
        std::uint64_t seed;
        std::uint64_t game;
        bool has_agent_moved = false;
        bool has_ended = false;

        /// Whether it waits for the agent, or to be replaced by a new game.
        [[nodiscard]] bool waits() const { return has_ended || !position.must_roll(); }
        void move(std::size_t piece);
    };

    [[nodiscard]] RunningGame new_game(std::uint64_t seed, std::uint64_t game,
                                       std::size_t seat) const;
    void play_to_agents_choices();
    /// Several times quicker than playing each game alone, but only for random opponents.
    void play_in_lockstep();
    /// Writes the lane's next roll code. False if its game has come to wait instead.
    bool roll_in_lane(RunningGame& game, const Lockstep& board, std::size_t lane,
                      Lockstep::Row& roll_codes) const;
    void play_alone(RunningGame& game);
    [[nodiscard]] std::size_t opponents_choice(RunningGame& game);
    void check_choices(std::span<const std::int64_t> pieces) const;

    Plan plan_;
    Setup setup_;
    std::vector<PlayerColor> colors_;
    /// Null for one that moves at random.
    std::vector<std::unique_ptr<Player>> opponents_;
    /// How many slots of the batch share one seed, and take its games in turn.
    std::size_t slots_per_seed_ = 1;
    std::vector<RunningGame> games_;
};

/// For each row of `observations` and each piece, the sixteen places after that piece's move. A
/// piece that cannot move leaves them as they are. Throws InputError.
void write_afterstates(RuleSet rule_set, std::span<const std::int32_t> observations,
                       std::span<std::int32_t> afterstates);

}  // namespace parlor::app::python
