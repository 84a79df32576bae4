#include "app/python/ludo/history.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"
#include "app/platform/files.hpp"
#include "app/session/annotation.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/ludo/game.hpp"
#include "engine/ludo/move_text.hpp"
#include "engine/ludo/seating.hpp"
#include "engine/ludo/state.hpp"

namespace parlor::app::python {
namespace {

Moment read_moment(std::span<const std::int32_t> row, std::size_t number, const Rules& rules) {
    std::size_t column = 0;
    const auto next = [&](std::string_view what, int least, int most) {
        const std::int32_t value = row[column++];
        if (value < least || value > most) {
            throw InputError{"moment {}: under {} {} must be from {} to {}, not {}",
                             number,
                             rules.name,
                             what,
                             least,
                             most,
                             value};
        }
        return value;
    };
    Moment moment;
    for (Places& places : moment.pieces.values) {
        for (std::uint8_t& place : places) {
            place = static_cast<std::uint8_t>(next("a place", home, rules.goal));
        }
    }
    moment.die = std::max(0, next("the die", -1, six));
    moment.mover = static_cast<PlayerColor>(next("the seat", 0, color_count - 1));
    moment.round = row[column];
    return moment;
}

Position position_at(const Moment& moment, const Setup& setup) {
    Position position{.pieces = moment.pieces, .setup = setup, .mover = moment.mover};
    std::uint8_t finishers = 0;
    for (const PlayerColor color : all_colors) {
        position.rank[color] = position.all_on(color, position.rules().goal) ? ++finishers : 0;
    }
    position.first_round = moment.round == 1 && position.rules().first_round_tries > 0;
    position.tries = static_cast<std::uint8_t>(position.full_tries());
    return position;
}

Match match_from(const Position& position) {
    return {game(), std::make_shared<LudoState>(position)};
}

}  // namespace

History History::read(RuleSet rule_set, const std::vector<int>& ghosts,
                      std::span<const std::int32_t> rows) {
    if (rows.size() < Moment::width) {
        throw InputError{"the history is empty"};
    }
    History history{{.rule_set = rule_set, .finish = PlayUntil::All, .playing = {}}, {}};
    for (; rows.size() >= Moment::width; rows = rows.subspan(Moment::width)) {
        history.moments.push_back(read_moment(rows, history.moments.size(), rules_of(rule_set)));
    }
    for (const PlayerColor color : all_colors) {
        const auto takes_part = [color](const Moment& moment) {
            return moment.mover == color || moment.pieces[color] != Places{};
        };
        if (std::ranges::count(ghosts, static_cast<int>(color)) == 0 ||
            std::ranges::any_of(history.moments, takes_part)) {
            history.setup.playing.insert(color);
        }
    }
    return history;
}

MoveReconstructor::MoveReconstructor(Setup setup)
    : setup_{setup}, match_{match_from(Position::initial(setup))} {}

const Position& MoveReconstructor::position() const {
    return position_of(match_.state());
}

bool MoveReconstructor::follow(const Moment& moment) {
    const bool is_answer = std::exchange(awaits_answer_, false);
    if (is_answer && follow_answer(moment)) {
        return true;
    }
    const bool follows = position().must_roll() && position().pieces == moment.pieces &&
                         position().mover == moment.mover;
    if (!follows) {
        restart(moment);
    }
    if (!is_answer && moment.die != 0 && !position().is_over()) {
        match_.play(roll_move(moment.die));
        awaits_answer_ = true;
    }
    return follows;
}

bool MoveReconstructor::follow_answer(const Moment& moment) {
    if (position().must_roll()) {
        return position().pieces == moment.pieces;
    }
    for (const std::size_t piece : position().movable(position().die)) {
        if (position().after_move(piece).pieces == moment.pieces) {
            match_.play(piece_move(piece));
            return true;
        }
    }
    return false;
}

void MoveReconstructor::restart(const Moment& moment) {
    match_ = match_from(position_at(moment, setup_));
}

std::size_t save_record(History history, const std::vector<std::string>& names,
                        const std::string& path) {
    const bool plays_on = position_at(history.moments.back(), history.setup).finisher_count() > 1;
    history.setup.finish = plays_on ? PlayUntil::All : PlayUntil::First;

    MoveReconstructor reconstructor{history.setup};
    std::size_t first = 0;
    for (std::size_t index = 0; index < history.moments.size() && !reconstructor.match().outcome();
         ++index) {
        first = reconstructor.follow(history.moments[index]) ? first : index;
    }

    Transcript transcript = Transcript::of(reconstructor.match());
    transcript.set_tag("Event", "Python game");
    for (const PlayerColor color : colors_in_play(history.setup)) {
        if (index_of(color) < names.size()) {
            transcript.set_tag(capitalized(name_of(color)), names[index_of(color)]);
        }
    }
    const std::string text =
        to_json(record_of(find_game(catalog(), game().info().name), std::move(transcript)));
    try {
        static_cast<void>(record_from_json(text, catalog()));
    } catch (const InputError& error) {
        throw InputError{"Parlor could not open this game: {}", error.what()};
    }
    write_atomically(path, text);
    return first;
}

}  // namespace parlor::app::python
