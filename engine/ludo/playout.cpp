#include "engine/ludo/playout.hpp"

#include <array>

#include "engine/core/random.hpp"
#include "engine/ludo/lockstep.hpp"
#include "engine/ludo/seating.hpp"

namespace parlor::ludo {
namespace {

/// Takes a number below `count` out of a fraction of 2^56, and leaves the rest for the next.
std::int8_t take_digit(std::uint64_t& fraction, std::uint64_t count) {
    constexpr unsigned point = 56;
    fraction = (fraction & ((std::uint64_t{1} << point) - 1)) * count;
    return static_cast<std::int8_t>(fraction >> point);
}

std::optional<PlayerColor> first_finisher(const Position& position) {
    for (const PlayerColor color : all_colors) {
        if (position.rank[color] == 1) {
            return color;
        }
    }
    return std::nullopt;
}

/// For the house rules, which a Lockstep does not know.
PlayerColor winner_played_singly(Position position, Random random) {
    while (position.finisher_count() == 0) {
        position = position.must_roll()
                       ? position.after_roll(random.between(1, six))
                       : position.after_move(random.pick(position.movable(position.die)));
    }
    return first_finisher(position).value();
}

/// Keeps a Lockstep full: as each game is won, the next takes its place.
class Playouts {
public:
    Playouts(const Position& position, std::uint64_t seed, std::uint64_t first,
             std::span<std::optional<Seat>> winners)
        : start_{position}, seed_{seed}, first_{first}, winners_{winners}, board_{position.setup} {
        for (std::size_t slot = 0; slot < Lockstep::games; ++slot) {
            board_.set(slot, position);
            begin_game(slot);
        }
    }

    void play_all() {
        while (finished_ < winners_.size()) {
            play_some_rolls();
            for (std::size_t slot = 0; slot < Lockstep::games; ++slot) {
                if (const auto winner = board_.winner(slot); winner && slots_[slot].game) {
                    record(*slots_[slot].game, *winner);
                    begin_game(slot);
                }
            }
        }
    }

private:
    struct Slot {
        std::optional<std::size_t> game;
        Random random{0};
    };

    void record(std::size_t game, PlayerColor winner) {
        winners_[game] = seat_of(winner, start_.setup);
        ++finished_;
    }

    void begin_game(std::size_t slot) {
        auto& [game, random] = slots_[slot];
        for (game.reset(); !game && begun_ < winners_.size(); ++begun_) {
            random = Random::stream(seed_, first_ + begun_);
            const Position position =
                start_.must_roll() ? start_
                                   : start_.after_move(random.pick(start_.movable(start_.die)));
            if (const auto winner = first_finisher(position)) {
                record(begun_, *winner);
            } else {
                board_.set(slot, position);
                game = begun_;
            }
        }
    }

    /// One random number gives six roll codes, with a bias of less than 2 parts in 10^6.
    void play_some_rolls() {
        std::array<Lockstep::Row, 6> rolls{};
        for (std::size_t slot = 0; slot < Lockstep::games; ++slot) {
            std::uint64_t fraction = slots_[slot].random.next();
            for (Lockstep::Row& roll_codes : rolls) {
                roll_codes[slot] = take_digit(fraction, Lockstep::roll_codes);
            }
        }
        for (const Lockstep::Row& roll_codes : rolls) {
            board_.play(roll_codes);
        }
    }

    Position start_;
    std::uint64_t seed_;
    std::uint64_t first_;
    std::span<std::optional<Seat>> winners_;
    std::size_t begun_ = 0;
    std::size_t finished_ = 0;
    std::array<Slot, Lockstep::games> slots_{};
    Lockstep board_;
};

}  // namespace

void play_at_random(const Position& position, std::uint64_t seed, std::uint64_t first,
                    std::span<std::optional<Seat>> winners) {
    if (position.setup.house.empty()) {
        Playouts{position, seed, first, winners}.play_all();
        return;
    }
    for (std::size_t game = 0; game < winners.size(); ++game) {
        winners[game] = seat_of(winner_played_singly(position, Random::stream(seed, first + game)),
                                position.setup);
    }
}

}  // namespace parlor::ludo
