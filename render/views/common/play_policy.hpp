#pragma once

#include <string>
#include <vector>

#include "render/views/common/view.hpp"

namespace parlor::render {

/// An on-or-off setting of one game, which the panel shows and the settings keep. It starts off.
struct Switch {
    std::string key;
    /// It is marked with `tr_later`.
    std::string label;
};

/// How the window conducts a game for a person, beyond the rules. The defaults suit most games.
class PlayPolicy {
public:
    virtual ~PlayPolicy() = default;

    /// Those that are on are named in `Scene::switches`.
    [[nodiscard]] virtual std::vector<Switch> switches() const { return {}; }
    /// Whether the board is turned round for a person who plays alone in this seat.
    [[nodiscard]] virtual bool flips_board_for(Seat /*seat*/) const { return false; }
    /// A move or roll to make for the person without being asked, if the switches say so.
    [[nodiscard]] virtual Reaction automatic(const Scene& /*scene*/) const { return {}; }
    /// How many times as fast as a person's the computer's move is shown, with its pause.
    [[nodiscard]] virtual double computer_pace(const State& /*before*/, Move /*move*/) const {
        return 1;
    }
    /// Whether the rest of the game is mere routine, so that the window offers to play it out.
    [[nodiscard]] virtual bool is_routine(const State& /*state*/) const { return false; }
};

}  // namespace parlor::render
