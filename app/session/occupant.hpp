#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "app/session/catalog_entry.hpp"
#include "app/session/levels.hpp"

namespace parlor::app {

/// What files and flags call a person.
inline constexpr std::string_view person_player = "human";
/// Gentle enough for a first game.
inline constexpr int default_level = 2;

class SupervisedEngine;

/// Someone at this computer, whose moves come from a view or a prompt.
struct PersonSeat {
    /// Empty if they have given none.
    std::string name{};
    /// The level that is offered if the seat is given to the computer.
    int stand_in_level = default_level;

    bool operator==(const PersonSeat&) const = default;
};

/// One of the game's own computer players.
struct ComputerSeat {
    std::string player{main_player};
    int level = default_level;

    bool operator==(const ComputerSeat&) const = default;
};

/// An outside engine. The main computer player stands in for it in a saved game, and if it fails.
struct EngineSeat {
    std::shared_ptr<SupervisedEngine> engine;
    int stand_in_level = default_level;

    bool operator==(const EngineSeat&) const = default;
};

/// Someone far away, whose moves come in messages.
struct RemoteSeat {
    std::string name{};

    bool operator==(const RemoteSeat&) const = default;
};

/// Who fills a seat.
using Occupant = std::variant<PersonSeat, ComputerSeat, EngineSeat, RemoteSeat>;

/// Whether it is a person at this computer.
[[nodiscard]] inline bool is_person(const Occupant& occupant) {
    return std::holds_alternative<PersonSeat>(occupant);
}
[[nodiscard]] inline bool is_remote(const Occupant& occupant) {
    return std::holds_alternative<RemoteSeat>(occupant);
}
[[nodiscard]] inline bool is_human(const Occupant& occupant) {
    return is_person(occupant) || is_remote(occupant);
}

/// Empty for a computer, and for someone who has given none.
[[nodiscard]] std::string name_of(const Occupant& occupant);
/// Does nothing to a computer.
void set_name(Occupant& occupant, const std::string& name);

// These two change only a person's seat.
void make_remote(Occupant& occupant);
void make_local(Occupant& occupant);

/// An occupant as files and flags give it: `person_player` or a computer player, and a level.
struct PlayerChoice {
    std::string player;
    int level = default_level;

    [[nodiscard]] static PlayerChoice of(const Occupant& occupant);
    [[nodiscard]] Occupant occupant() const;
    bool operator==(const PlayerChoice&) const = default;
};

/// The occupant that `choice` asks for. A person keeps their name, and an outside engine its seat,
/// unless another player is chosen.
[[nodiscard]] Occupant with_choice(Occupant occupant, const PlayerChoice& choice);

/// The same occupant, at level 10 if it was at Maximum and its player has none in this game.
[[nodiscard]] Occupant within_levels(const Occupant& occupant, const CatalogEntry& entry);
[[nodiscard]] bool is_at_maximum(const Occupant& occupant);

/// "Person", "Computer" or "Random", for a player's name.
[[nodiscard]] std::string player_label(std::string_view player);

/// A person's name, "Person", "Computer, level 3" or "agent.py".
[[nodiscard]] std::string occupant_title(const Occupant& occupant, const CatalogEntry& entry);

}  // namespace parlor::app
