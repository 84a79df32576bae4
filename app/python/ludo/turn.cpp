#include "app/python/ludo/turn.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/ludo/effect.hpp"

namespace parlor::app::python {
namespace {

constexpr std::size_t enemy_count = color_count - 1;
constexpr std::size_t place_count = color_count * pieces_each;

py::handle pieces_name() {
    static const py::handle name = interned("pieces");
    return name;
}

py::object item_of(py::handle sequence, std::size_t index) {
    const auto at = static_cast<py::ssize_t>(index);
    if (PyList_CheckExact(sequence.ptr()) && at < PyList_GET_SIZE(sequence.ptr())) {
        return py::reinterpret_borrow<py::object>(PyList_GET_ITEM(sequence.ptr(), at));
    }
    PyObject* const item = PySequence_GetItem(sequence.ptr(), at);
    if (item == nullptr) {
        throw py::error_already_set{};
    }
    return py::reinterpret_steal<py::object>(item);
}

long number_in(py::handle sequence, std::size_t index) {
    return py::int_{item_of(sequence, index)};
}

/// The items of a plain array of four places, which is what `pieces` nearly always is; else null.
std::int64_t* plain_places(py::handle pieces) {
    static const py::handle array_type = py::type::of(blank_array<std::int64_t>(0)).release();
    static const py::handle item_type = py::dtype::of<std::int64_t>().release();
    if (!py::type::handle_of(pieces).is(array_type)) {
        return nullptr;
    }
    auto array = py::reinterpret_borrow<py::array>(pieces);
    const bool is_plain = array.dtype().is(item_type) && array.owndata() && array.writeable() &&
                          array.ndim() == 1 && array.shape(0) == py::ssize_t{pieces_each} &&
                          (array.flags() & py::array::c_style) != 0;
    return is_plain ? static_cast<std::int64_t*>(array.mutable_data()) : nullptr;
}

std::uint8_t checked_place(std::int64_t place, const Rules& rules) {
    if (place < home || place > rules.goal) {
        throw py::index_error{
            fmt::format("a piece stands on {}, but under {} the places are 0 to {}", place,
                        rules.name, rules.goal)};
    }
    return static_cast<std::uint8_t>(place);
}

Places places_in(py::handle pieces, const Rules& rules) {
    const std::int64_t* const plain = plain_places(pieces);
    if (plain == nullptr && py::len(pieces) != pieces_each) {
        throw InputError{"each player in a game has 4 pieces, not {}", py::len(pieces)};
    }
    Places places{};
    for (std::size_t piece = 0; piece < pieces_each; ++piece) {
        places[piece] =
            checked_place(plain != nullptr ? plain[piece] : number_in(pieces, piece), rules);
    }
    return places;
}

py::object movable_array(const PieceList& movable) {
    switch (movable.size()) {
        // LUDOpy makes this from a list, and NumPy takes an empty one for floats.
        case 0: return small_array<double, 0>(std::span<double>{});
        case 1: return small_array<std::int64_t, 1>(movable);
        case 2: return small_array<std::int64_t, 2>(movable);
        case 3: return small_array<std::int64_t, 3>(movable);
        default: return small_array<std::int64_t, 4>(movable);
    }
}

py::tuple observation_with(const Position& position, int die, const PieceList& movable) {
    const int goal = position.rules().goal;
    std::array<std::uint8_t, enemy_count * pieces_each> enemies{};
    auto* next = enemies.begin();
    const bool has_won = position.all_on(position.mover, goal);
    bool has_anyone_won = has_won;
    for (const int corners : {1, 2, 3}) {
        const PlayerColor enemy = following(position.mover, corners);
        next = std::ranges::copy(position.pieces[enemy], next).out;
        has_anyone_won = has_anyone_won || position.all_on(enemy, goal);
    }
    return py::make_tuple(die, movable_array(movable),
                          small_array<std::int64_t, pieces_each>(position.pieces[position.mover]),
                          small_array<std::int64_t, enemy_count, pieces_each>(enemies), has_won,
                          has_anyone_won);
}

bool pairs_repel() {
    return py::bool_{py::module_::import("ludopy.player").attr("PLAY_WITH_RULE_A")};
}

/// The same position with one piece left of each of green's enemies' stacks.
Position without_pairs(Position position) {
    for (const PlayerColor enemy : {PlayerColor::Yellow, PlayerColor::Blue, PlayerColor::Red}) {
        Places& places = position.pieces[enemy];
        for (auto* piece = places.begin(); piece != places.end(); ++piece) {
            std::replace(piece + 1, places.end(), std::uint8_t{*piece}, std::uint8_t{home});
        }
    }
    return position;
}

/// Moves green's piece, and sends home what it hits. Whose turn comes next is left to the game.
void move_green(Position& position, std::size_t piece, int die) {
    if (die < 0 || die > last_star) {
        throw InputError{"a piece cannot move by {}", die};
    }
    if (die == 0 || !position.can_move(piece, die)) {
        return;
    }
    position.die = static_cast<std::uint8_t>(die);
    Effect effect = effect_of(position, piece);
    if (effect.sent_home() && effect.from != home && !pairs_repel()) {
        effect = effect_of(without_pairs(position), piece);
    }
    position.pieces[PlayerColor::Green][piece] = static_cast<std::uint8_t>(effect.to());
    for (const Group hit : {effect.at_landing.hit(), effect.after_flight.hit()}) {
        Places& places = position.pieces[hit.colour];
        for (std::size_t victim = 0; victim < pieces_each; ++victim) {
            if (hit.contains(victim)) {
                std::ranges::replace(places, std::uint8_t{places[victim]}, std::uint8_t{home});
            }
        }
    }
}

/// The players' pieces, turned so that the mover is green and its enemies follow in their order.
class TurnBoard {
public:
    explicit TurnBoard(const ScriptTurn& turn) : turn_{turn} {
        position_.setup.rule_set = turn.rule_set;
        for (const PlayerColor color : all_colors) {
            const long seat = color == PlayerColor::Green
                                  ? turn.seat
                                  : number_in(turn.enemies, index_of(color) - 1);
            if (seat < 0 || seat >= long{color_count}) {
                throw py::index_error{fmt::format("the seats are 0 to 3, not {}", seat)};
            }
            seats_[color] = static_cast<std::size_t>(seat);
            players_[color] = item_of(turn.players, seats_[color]);
            pieces_[color] = py::getattr(players_[color], pieces_name());
            position_.pieces[color] = places_in(pieces_[color], position_.rules());
        }
    }

    void move(std::size_t piece, py::handle enemy_places) {
        for (const PlayerColor enemy : {PlayerColor::Yellow, PlayerColor::Blue, PlayerColor::Red}) {
            position_.pieces[enemy] = enemy_row(enemy_places, enemy);
        }
        move_green(position_, piece, turn_.die);
        const std::uint8_t place = position_.pieces[PlayerColor::Green][piece];
        if (std::int64_t* const plain = plain_places(pieces_[PlayerColor::Green])) {
            plain[piece] = place;
        } else {
            pieces_[PlayerColor::Green][py::int_{piece}] = place;
        }
        for (const PlayerColor enemy : {PlayerColor::Yellow, PlayerColor::Blue, PlayerColor::Red}) {
            // LUDOpy gives each enemy a new array, and a script may still hold the old one.
            py::setattr(players_[enemy], pieces_name(),
                        small_array<std::int64_t, pieces_each>(position_.pieces[enemy]));
        }
    }

    [[nodiscard]] py::tuple report() const {
        const PieceList movable = position_.movable(turn_.die);
        const py::list listed{movable.size()};
        for (std::size_t index = 0; index < movable.size(); ++index) {
            PyList_SET_ITEM(listed.ptr(), static_cast<py::ssize_t>(index),
                            PyLong_FromSize_t(movable[index]));
        }
        std::array<char, place_count> board{};
        for (const PlayerColor color : all_colors) {
            std::ranges::copy(position_.pieces[color], &board[seats_[color] * pieces_each]);
        }
        return py::make_tuple(observation_with(position_, turn_.die, movable), listed,
                              py::bytes{board.data(), board.size()});
    }

private:
    [[nodiscard]] Places enemy_row(py::handle enemy_places, PlayerColor enemy) const {
        if (!py::isinstance<py::bytes>(enemy_places)) {
            return places_in(item_of(enemy_places, index_of(enemy) - 1), position_.rules());
        }
        const auto packed = py::reinterpret_borrow<py::bytes>(enemy_places);
        const std::string_view board = packed;
        Places places{};
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            places[piece] =
                checked_place(board.at(seats_[enemy] * pieces_each + piece), position_.rules());
        }
        return places;
    }

    ScriptTurn turn_;
    Position position_;
    PerColor<std::size_t> seats_;
    PerColor<py::object> players_;
    PerColor<py::object> pieces_;
};

/// Scripts try moves against made-up enemies: rows may be short, and places off the board.
Places loose_places_in(py::handle row, const Rules& rules) {
    const std::size_t count = py::len(row);
    if (count > pieces_each) {
        throw InputError{"an enemy has at most 4 pieces, not {}", count};
    }
    Places places{};
    for (std::size_t piece = 0; piece < count; ++piece) {
        places[piece] =
            static_cast<std::uint8_t>(std::clamp<long>(number_in(row, piece), home, rules.goal));
    }
    return places;
}

}  // namespace

py::tuple observe(const ScriptTurn& turn) {
    return TurnBoard{turn}.report();
}

py::tuple move_and_observe(const ScriptTurn& turn, int piece, py::handle enemy_places) {
    if (piece < 0 || piece >= int{pieces_each}) {
        throw py::index_error{fmt::format("the pieces are 0 to 3, not {}", piece)};
    }
    TurnBoard board{turn};
    board.move(static_cast<std::size_t>(piece), enemy_places);
    return board.report();
}

py::tuple try_move(RuleSet rule_set, int place, int die, py::handle enemy_places) {
    Position before{.setup = {.rule_set = rule_set}};
    before.pieces[PlayerColor::Green][0] = checked_place(place, before.rules());
    for (std::size_t enemy = 0; enemy < enemy_count; ++enemy) {
        before.pieces.values[enemy + 1] =
            loose_places_in(item_of(enemy_places, enemy), before.rules());
    }
    Position after = before;
    move_green(after, 0, die);

    py::list hits;
    for (std::size_t enemy = 0; enemy < enemy_count; ++enemy) {
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            if (after.pieces.values[enemy + 1][piece] != before.pieces.values[enemy + 1][piece]) {
                hits.append(py::make_tuple(enemy, piece));
            }
        }
    }
    return py::make_tuple(after.pieces[PlayerColor::Green][0], hits);
}

py::tuple observation_of(const Position& position) {
    return observation_with(position, position.die, position.movable(position.die));
}

}  // namespace parlor::app::python
