#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "app/python/ludo/engine_names.hpp"
#include "engine/core/match.hpp"
#include "engine/ludo/position.hpp"

namespace parlor::app::python {

/// One entry of LUDOpy's history: the board at an observation, or after its answer.
struct Moment {
    /// As a row of numbers: the sixteen places, the die, the seat and the round.
    static constexpr std::size_t width = color_count * pieces_each + 3;

    PerColor<Places> pieces{};
    /// 0 if there is none.
    int die = 0;
    PlayerColor mover = PlayerColor::Green;
    int round = 1;

    bool operator==(const Moment&) const = default;
};

struct History {
    Setup setup;
    /// Never empty.
    std::vector<Moment> moments;

    /// `ghosts` are the seats that LUDOpy leaves empty. One is counted as a player if the rows show
    /// it rolling or with a piece out of its yard. Throws InputError.
    [[nodiscard]] static History read(RuleSet rule_set, const std::vector<int>& ghosts,
                                      std::span<const std::int32_t> rows);
};

/// Works out the rolls and moves that lead from each moment to the next. Where none does, because
/// a script has set the pieces, its match starts afresh.
class MoveReconstructor {
public:
    explicit MoveReconstructor(Setup setup);

    /// False if the match had to start afresh.
    bool follow(const Moment& moment);
    [[nodiscard]] const Match& match() const { return match_; }

private:
    [[nodiscard]] const Position& position() const;
    bool follow_answer(const Moment& moment);
    void restart(const Moment& moment);

    Setup setup_;
    Match match_;
    /// The last moment was an observation.
    bool awaits_answer_ = false;
};

/// Writes a record that opens for study, with a name for each colour. Returns the index of the
/// first moment in it. Throws InputError.
std::size_t save_record(History history, const std::vector<std::string>& names,
                        const std::string& path);

}  // namespace parlor::app::python
