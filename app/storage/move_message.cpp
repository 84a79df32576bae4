#include "app/storage/move_message.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "app/session/people.hpp"
#include "app/storage/json.hpp"
#include "app/storage/message_code.hpp"
#include "engine/core/endings.hpp"
#include "engine/core/text.hpp"

// The fields have short names, because a person has to carry every byte.
namespace parlor::app {
namespace {

constexpr std::size_t max_message_plies = 5'000;

/// A move is sent as its index in this list, which does not depend on how moves are generated.
std::vector<Move> moves_by_text(const State& state) {
    std::vector<std::pair<std::string, Move>> named;
    for (const Move move : state.legal_moves()) {
        named.emplace_back(state.move_text(move), move);
    }
    std::ranges::stable_sort(named, {}, &std::pair<std::string, Move>::first);
    std::vector<Move> moves(named.size());
    std::ranges::transform(named, moves.begin(), &std::pair<std::string, Move>::second);
    return moves;
}

std::size_t index_below(std::size_t count, std::int64_t number, std::string_view what) {
    return static_cast<std::size_t>(
        read_integer(std::to_string(number), what, 0, static_cast<std::int64_t>(count) - 1));
}

std::vector<Occupant> seats_in_message(const Json& json) {
    std::vector<Occupant> seats;
    for (const Json& seat : field<std::vector<Json>>(json, "p")) {
        if (seat.is_string()) {
            seats.emplace_back(RemoteSeat{clean_name(seat.get<std::string>())});
        } else {
            const auto level = std::to_string(field<std::int64_t>(seat, "l"));
            seats.emplace_back(
                ComputerSeat{field_or(seat, "c", std::string{main_player}),
                             static_cast<int>(read_integer(level, "level", min_level, max_level))});
        }
    }
    return seats;
}

void replay_message(const Json& json, Match& match) {
    const auto indices = field<std::vector<std::int64_t>>(json, "m");
    if (indices.size() > max_message_plies) {
        throw InputError{tr("it has more than {limit} moves", {{"limit", max_message_plies}})};
    }
    for (const std::int64_t index : indices) {
        const std::vector<Move> moves = moves_by_text(match.state());
        if (match.outcome() || index < 0 || index >= std::ssize(moves)) {
            throw InputError{tr("move {number} is not legal", {{"number", match.ply() + 1}})};
        }
        match.play(moves[static_cast<std::size_t>(index)]);
    }
}

MoveMessage message_from_json(const Json& json, Catalog games) {
    Setup setup{.options = field_or<Options>(json, "o", {}),
                .seats = seats_in_message(json),
                .seed = field<std::uint64_t>(json, "s")};
    if (json.contains("b")) {
        setup.position = field<std::string>(json, "b");
    }
    if (json.contains("h")) {
        const auto [seat, step] = field<std::array<std::int64_t, 2>>(json, "h");
        setup.odds = {seat_at(index_below(max_seats, seat, "odds")),
                      index_below(INT8_MAX, step, "odds")};
    }
    Record game = new_record(find_game(games, field<std::string>(json, "g")), setup);
    game.started = clean_name(field<std::string>(json, "t"));
    replay_message(json, game.match);

    const Seat sender =
        seat_at(index_below(game.seats.size(), field<std::int64_t>(json, "f"), "sender"));
    if (!is_remote(game.seats[index_of(sender)]) ||
        std::ranges::count_if(game.seats, is_remote) < 2) {
        throw InputError{tr("it is not a game between people")};
    }
    const std::string act = game.seats.size() == 2 ? field_or<std::string>(json, "a", "") : "";
    if (act == reason_code::resignation) {
        game.match.conclude(loss_by_resignation(game.match.state(), sender));
    } else if (act == reason_code::agreement) {
        game.match.conclude(draw_by_agreement());
    }
    game.correspondence = {game.match.ply(), game.match.outcome().has_value(),
                           act == "offer" ? std::optional{sender} : std::nullopt};
    return {std::move(game), sender};
}

Json seat_in_message(const Occupant& occupant) {
    if (is_human(occupant)) {
        return clean_name(name_of(occupant));
    }
    const auto [player, level] = PlayerChoice::of(occupant);
    return player == main_player ? Json{{"l", level}} : Json{{"l", level}, {"c", player}};
}

}  // namespace

std::string code_of(const MoveMessage& message) {
    const Record& game = message.game;
    const Match& match = game.match;
    if (match.ply() > max_message_plies) {
        throw too_long_for_a_message();
    }
    const State& start = *match.state_at(0);
    Json json{{"g", game.entry->info().name},
              {"s", game.seed},
              {"t", game.started},
              {"f", index_of(message.sender)},
              {"m", Json::array()}};
    const Options options = start.options();
    for (const OptionSpec& spec : game.entry->info().options) {
        if (options.contains(spec.key) && options.at(spec.key) != spec.default_value) {
            json["o"][spec.key] = options.at(spec.key);
        }
    }
    if (game.odds) {
        json["h"] = {index_of(game.odds->favoured), game.odds->step};
    } else if (new_record(*game.entry, {.options = options}).match.state().text() != start.text()) {
        json["b"] = start.text();
    }
    for (const Occupant& occupant : game.seats) {
        json["p"].push_back(seat_in_message(occupant));
    }
    for (std::size_t ply = 0; ply < match.ply(); ++ply) {
        const std::vector<Move> moves = moves_by_text(*match.state_at(ply));
        json["m"].push_back(std::ranges::find(moves, match.move_at(ply)) - moves.begin());
    }
    if (match.conclusion() && match.outcome()) {
        json["a"] = match.conclusion()->code;
    } else if (game.correspondence && game.correspondence->draw_offer == message.sender) {
        json["a"] = "offer";
    }
    return to_code(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

std::optional<MoveMessage> read_move_message(std::string_view text, Catalog games) {
    const std::vector<std::string> codes = read_codes(text);
    const auto progress = [](const MoveMessage& message) {
        const Record& game = message.game;
        return std::tuple{game.started, game.match.outcome().has_value(), game.match.ply()};
    };
    try {
        std::optional<MoveMessage> newest;
        for (const std::string& contents : codes) {
            MoveMessage message = message_from_json(parse_json(contents), games);
            if (!newest || progress(message) > progress(*newest)) {
                newest = std::move(message);
            }
        }
        return newest;
    } catch (const InputError& error) {
        throw InputError{tr("this message cannot be used: {cause}", {{"cause", error.what()}})};
    }
}

}  // namespace parlor::app
