#include "app/python/ludo/batch.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/catalog/catalog.hpp"
#include "engine/core/error.hpp"
#include "engine/ludo/game.hpp"
#include "engine/ludo/move_text.hpp"
#include "engine/ludo/seating.hpp"
#include "engine/ludo/state.hpp"

namespace parlor::app::python {
namespace {

void write_board(const Position& position, PlayerColor viewer, std::int32_t* row) {
    for (const int corners : {0, 1, 2, 3}) {
        row = std::ranges::copy(position.pieces[following(viewer, corners)], row).out;
    }
}

bool is_choice(const Position& position, std::int64_t piece) {
    return piece >= 0 && piece < std::int64_t{pieces_each} &&
           position.can_move(static_cast<std::size_t>(piece), position.die);
}

Position position_in_row(RuleSet rule_set, std::span<const std::int32_t> row) {
    const auto checked = [](std::int32_t value, int most, std::string_view what) {
        if (value < 0 || value > most) {
            throw InputError{"an observation has a {} of {}, outside 0 to {}", what, value, most};
        }
        return static_cast<std::uint8_t>(value);
    };
    Position position{.setup = {.rule_set = rule_set}};
    for (std::size_t index = 0; index < board_width; ++index) {
        position.pieces.values[index / pieces_each][index % pieces_each] =
            checked(row[index], position.rules().goal, "place");
    }
    position.die = checked(row[board_width], six, "die");
    return position;
}

}  // namespace

void Batch::RunningGame::move(std::size_t piece) {
    const PlayerColor mover = position.mover;
    position = position.after_move(piece);
    has_ended = position.has_finished(mover);
}

Batch::Batch(Plan plan) : plan_{std::move(plan)} {
    const std::size_t players = plan_.opponents.size() + 1;
    if (players < min_players || players > color_count) {
        throw InputError{"there must be 1 to 3 opponents, not {}", players - 1};
    }
    if (plan_.seat && *plan_.seat >= players) {
        throw InputError{"seat must be from 0 to {}, not {}", players - 1, *plan_.seat};
    }
    if (plan_.level < min_level || plan_.level > max_level) {
        throw InputError{"level must be from {} to {}, not {}", min_level, max_level, plan_.level};
    }
    setup_ = {.rule_set = plan_.rule_set, .playing = colors_for(static_cast<int>(players))};
    colors_ = colors_in_play(setup_);
    for (const std::string& name : plan_.opponents) {
        const PlayerKind& kind = find_game(catalog(), game().info().name).player(name);
        opponents_.push_back(kind.name == "random" ? nullptr : kind.make());
    }
}

void Batch::reset(std::uint64_t seed, std::uint64_t first_game) {
    slots_per_seed_ = size();
    games_.clear();
    for (std::uint64_t game = first_game; games_.size() < size(); ++game) {
        games_.push_back(new_game(seed, game, game));
    }
    play_to_agents_choices();
}

void Batch::reset_each(std::span<const std::uint64_t> seeds) {
    if (seeds.size() != size()) {
        throw InputError{"there are {} games, but {} seeds", size(), seeds.size()};
    }
    slots_per_seed_ = 1;
    games_.clear();
    for (const std::uint64_t seed : seeds) {
        games_.push_back(new_game(seed, 0, 0));
    }
    play_to_agents_choices();
}

Batch::RunningGame Batch::new_game(std::uint64_t seed, std::uint64_t game, std::size_t seat) const {
    return {.position = Position::initial(setup_),
            .random = Random::stream(seed, game),
            .seat = plan_.seat.value_or(seat % colors_.size()),
            .seed = seed,
            .game = game};
}

void Batch::play_to_agents_choices() {
    if (std::ranges::all_of(opponents_, std::logical_not{})) {
        play_in_lockstep();
    }
    for (RunningGame& game : games_) {
        play_alone(game);
        // Now and then a game is lost before the agent has rolled a six. It had no say in that one.
        while (game.has_ended && !game.has_agent_moved) {
            game.position = Position::initial(setup_);
            game.has_ended = false;
            play_alone(game);
        }
    }
}

void Batch::play_in_lockstep() {
    Lockstep board{setup_};
    std::array<RunningGame*, Lockstep::games> lanes{};
    auto next = games_.begin();
    const auto take_next_game = [&](std::size_t lane) {
        next = std::find_if_not(next, games_.end(), std::mem_fn(&RunningGame::waits));
        lanes[lane] = next == games_.end() ? nullptr : &*next++;
        if (lanes[lane] != nullptr) {
            board.set(lane, lanes[lane]->position);
        }
    };
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        take_next_game(lane);
    }
    while (!std::ranges::all_of(lanes, std::logical_not{})) {
        Lockstep::Row roll_codes{};
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            while (lanes[lane] != nullptr && !roll_in_lane(*lanes[lane], board, lane, roll_codes)) {
                take_next_game(lane);
            }
        }
        board.play(roll_codes);
    }
}

bool Batch::roll_in_lane(RunningGame& game, const Lockstep& board, std::size_t lane,
                         Lockstep::Row& roll_codes) const {
    Position& position = game.position;
    position = board.position(lane);
    if (const auto winner = board.winner(lane)) {
        position.rank[*winner] = 1;
        game.has_ended = true;
        return false;
    }
    const int roll_code = game.random.between(0, Lockstep::roll_codes - 1);
    const int die = roll_code / Lockstep::piece_choices + 1;
    roll_codes[lane] = static_cast<std::int8_t>(roll_code);
    if (position.mover == colors_[game.seat] && !position.movable(die).empty()) {
        position.die = static_cast<std::uint8_t>(die);
        return false;
    }
    return true;
}

void Batch::play_alone(RunningGame& game) {
    Position& position = game.position;
    while (!game.waits()) {
        position = position.after_roll(game.random.between(1, six));
        if (!position.must_roll() && position.mover != colors_[game.seat]) {
            game.move(opponents_choice(game));
        }
    }
}

std::size_t Batch::opponents_choice(RunningGame& game) {
    const Position& position = game.position;
    const PieceList movable = position.movable(position.die);
    if (movable.size() == 1) {
        return movable[0];
    }
    const auto seat =
        static_cast<std::size_t>(std::ranges::find(colors_, position.mover) - colors_.begin());
    const auto& player = opponents_[seat - game.seat - 1 + (seat < game.seat ? colors_.size() : 0)];
    if (!player) {
        return game.random.pick(movable);
    }
    const Match match{ludo::game(), std::make_shared<LudoState>(position)};
    return piece_of(player->choose(match, {{.level = plan_.level}, game.random.next()}).move);
}

void Batch::check_choices(std::span<const std::int64_t> pieces) const {
    if (games_.empty()) {
        throw std::runtime_error{"reset must come before the first step"};
    }
    if (pieces.size() != size()) {
        throw InputError{"there are {} games, but {} actions", size(), pieces.size()};
    }
    for (std::size_t index = 0; index < size() && !plan_.replaces_illegal; ++index) {
        const Position& position = games_[index].position;
        if (!games_[index].has_ended && !is_choice(position, pieces[index])) {
            throw InputError{"in game {}, piece {} cannot move; the movable pieces are [{}]", index,
                             pieces[index], fmt::join(position.movable(position.die), ", ")};
        }
    }
}

void Batch::step(std::span<const std::int64_t> pieces) {
    check_choices(pieces);
    for (std::size_t index = 0; index < size(); ++index) {
        RunningGame& game = games_[index];
        const Position& position = game.position;
        if (!game.has_ended) {
            game.move(is_choice(position, pieces[index])
                          ? static_cast<std::size_t>(pieces[index])
                          : game.random.pick(position.movable(position.die)));
            game.has_agent_moved = true;
        } else if (plan_.restarts) {
            game = new_game(game.seed, game.game + slots_per_seed_, game.seat + 1);
        }
    }
    play_to_agents_choices();
}

void Batch::report(const Report& report) const {
    for (std::size_t index = 0; index < games_.size(); ++index) {
        const RunningGame& game = games_[index];
        const Position& position = game.position;
        const PlayerColor agent = colors_[game.seat];
        write_board(position, agent, &report.observations[index * row_width]);
        report.observations[index * row_width + board_width] = position.die;
        // An ended game ignores its action, and a policy may count on some action being allowed.
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            report.masks[index * pieces_each + piece] =
                game.has_ended || position.can_move(piece, position.die);
        }
        report.rewards[index] = position.has_finished(agent) ? 1 : 0;
        report.ended[index] = game.has_ended;
        report.seats[index] = static_cast<std::int32_t>(game.seat);
    }
}

void write_afterstates(RuleSet rule_set, std::span<const std::int32_t> observations,
                       std::span<std::int32_t> afterstates) {
    for (std::size_t row = 0; row < observations.size() / row_width; ++row) {
        const Position position = position_in_row(rule_set, observations.subspan(row * row_width));
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            const bool moves = !position.must_roll() && position.can_move(piece, position.die);
            write_board(moves ? position.after_move(piece) : position, PlayerColor::Green,
                        &afterstates[(row * pieces_each + piece) * board_width]);
        }
    }
}

}  // namespace parlor::app::python
