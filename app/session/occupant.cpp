#include "app/session/occupant.hpp"

#include <algorithm>
#include <array>

#include "app/players/supervised_engine.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {
namespace {

/// Makes one visitor of several lambdas, so that a new kind of seat cannot be forgotten.
template <typename... Cases>
struct Overloaded : Cases... {  // NOLINT(misc-multiple-inheritance)
    using Cases::operator()...;
};

template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace

std::string name_of(const Occupant& occupant) {
    return std::visit(Overloaded{[](const PersonSeat& seat) { return seat.name; },
                                 [](const RemoteSeat& seat) { return seat.name; },
                                 [](const auto& /*computer*/) { return std::string{}; }},
                      occupant);
}

void set_name(Occupant& occupant, const std::string& name) {
    std::visit(Overloaded{[&](PersonSeat& seat) { seat.name = name; },
                          [&](RemoteSeat& seat) { seat.name = name; }, [](auto& /*computer*/) {}},
               occupant);
}

void make_remote(Occupant& occupant) {
    if (is_person(occupant)) {
        occupant = RemoteSeat{name_of(occupant)};
    }
}

void make_local(Occupant& occupant) {
    if (is_remote(occupant)) {
        occupant = PersonSeat{name_of(occupant)};
    }
}

PlayerChoice PlayerChoice::of(const Occupant& occupant) {
    return std::visit(
        Overloaded{
            [](const PersonSeat& seat) {
                return PlayerChoice{std::string{person_player}, seat.stand_in_level};
            },
            [](const RemoteSeat& /*seat*/) { return PlayerChoice{std::string{person_player}}; },
            [](const ComputerSeat& seat) { return PlayerChoice{seat.player, seat.level}; },
            [](const EngineSeat& seat) {
                return PlayerChoice{std::string{main_player}, seat.stand_in_level};
            }},
        occupant);
}

Occupant PlayerChoice::occupant() const {
    if (player == person_player) {
        return PersonSeat{.stand_in_level = level};
    }
    return ComputerSeat{player, level};
}

Occupant with_choice(Occupant occupant, const PlayerChoice& choice) {
    if (PlayerChoice::of(occupant).player != choice.player) {
        return choice.occupant();
    }
    std::visit(Overloaded{[&](ComputerSeat& seat) { seat.level = choice.level; },
                          [](RemoteSeat& /*seat*/) {},
                          [&](auto& seat) { seat.stand_in_level = choice.level; }},
               occupant);
    return occupant;
}

Occupant within_levels(const Occupant& occupant, const CatalogEntry& entry) {
    const auto [player, level] = PlayerChoice::of(occupant);
    const int top = top_level(entry, is_human(occupant) ? main_player : player);
    return with_choice(occupant, {player, std::min(level, top)});
}

bool is_at_maximum(const Occupant& occupant) {
    return !is_human(occupant) && PlayerChoice::of(occupant).level == maximum_level;
}

std::string player_label(std::string_view player) {
    if (player == person_player) {
        return tr("Person");
    }
    // The other players' names, such as "mcts", are the same in every language.
    constexpr std::array words{tr_later("Computer"), tr_later("Random")};
    const std::string name = capitalized(player);
    return std::ranges::count(words, name) > 0 ? tr(name) : name;
}

std::string occupant_title(const Occupant& occupant, const CatalogEntry& entry) {
    const auto of_person = [](const auto& seat) {
        return seat.name.empty() ? player_label(person_player) : seat.name;
    };
    const auto of_computer = [&](const ComputerSeat& seat) {
        const std::string name = player_label(seat.player);
        if (seat.level == maximum_level) {
            return tr("{player}, Maximum", {{"player", name}});
        }
        return entry.player(seat.player).levels == Levels::None
                   ? name
                   : tr("{player}, level {level}", {{"player", name}, {"level", seat.level}});
    };
    const auto of_engine = [](const EngineSeat& seat) { return seat.engine->title(); };
    return std::visit(Overloaded{of_person, of_computer, of_engine}, occupant);
}

}  // namespace parlor::app
