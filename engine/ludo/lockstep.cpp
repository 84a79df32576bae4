#include "engine/ludo/lockstep.hpp"

#include <utility>

#include "engine/ludo/byte_lane.hpp"
#include "engine/search/vectorised.hpp"

namespace parlor::ludo {
namespace {

/// Calls `step` with 0 to `Count` - 1. A loop inside the loop over the games would keep that from
/// being vectorised.
template <std::size_t Count, typename Step>
void unrolled(const Step& step) {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (step(std::integral_constant<std::size_t, Index>{}), ...);
    }(std::make_index_sequence<Count>{});
}

struct LaneRules {
    explicit LaneRules(const Rules& rules)
        : goal{rules.goal},
          last_shared{rules.lane_touches_ring ? rules.lane : rules.lane - 1},
          guard_of_start{rules.lane_touches_ring ? rules.lane : start},
          tries{rules.tries},
          first_round_tries{rules.first_round_tries},
          bounces_by_whole_die{ByteLane::truth(rules.bounces_by_whole_die)},
          pairs_hold_starts{ByteLane::truth(rules.pairs_hold_starts)},
          stars_judged_apart{ByteLane::truth(rules.stars_judged_apart)} {}

    ByteLane goal;
    /// The last place on which an enemy can be met.
    ByteLane last_shared;
    /// The place that counts as the start too.
    ByteLane guard_of_start;
    ByteLane tries;
    ByteLane first_round_tries;
    ByteLane bounces_by_whole_die;
    ByteLane pairs_hold_starts;
    ByteLane stars_judged_apart;
};

/// `place % quarter` on the ring, and at least `quarter` beyond it.
ByteLane within_quarter(ByteLane place) {
    place -= (place >= 2 * quarter) & (2 * quarter);
    return place - ((place >= quarter) & quarter);
}

/// One game, taken from the rows to be played on without a branch.
class Column {
public:
    Column(const Lockstep::Rows& rows, std::size_t game, const LaneRules& rules)
        : rules_{rules},
          mover_{rows.mover[game]},
          tries_{rows.tries[game]},
          first_round_{rows.first_round[game]},
          racing_{rows.racing[game]} {
        unrolled<color_count>([&](auto corners) {
            unrolled<pieces_each>(
                [&](auto piece) { pieces_[corners][piece] = rows.pieces[corners][piece][game]; });
        });
    }

    void put_back(Lockstep::Rows& rows, std::size_t game) const {
        unrolled<color_count>([&](auto corners) {
            unrolled<pieces_each>([&](auto piece) {
                rows.pieces[corners][piece][game] = pieces_[corners][piece].value();
            });
        });
        rows.mover[game] = mover_.value();
        rows.tries[game] = tries_.value();
        rows.first_round[game] = first_round_.value();
        rows.racing[game] = racing_.value();
    }

    void play(ByteLane roll_code) {
        ByteLane die = 1;
        ByteLane choice = roll_code;
        unrolled<six - 1>([&](int face) {
            const ByteLane higher = roll_code >= (face + 1) * Lockstep::piece_choices;
            die -= higher;
            choice -= higher & Lockstep::piece_choices;
        });
        move(chosen_pieces(die, choice), die);
        racing_ &= ~all_on(rules_.goal);

        const ByteLane earned = (die == six) & ~first_round_;
        const ByteLane retrying = ~earned & (tries_ > 1) & all_on(home);
        tries_ = either(retrying, tries_ - 1, 1);
        pass_turn(racing_ & ~earned & ~retrying);
    }

    void skip(ByteLane ghost) { pass_turn(mover_ == ghost); }

private:
    using Pieces = std::array<ByteLane, pieces_each>;

    /// For each of the mover's pieces, whether it is the one to move.
    [[nodiscard]] Pieces chosen_pieces(ByteLane die, ByteLane choice) const {
        Pieces movable;
        ByteLane scaled_choice = 0;
        unrolled<pieces_each>([&](auto piece) {
            const ByteLane place = pieces_[0][piece];
            movable[piece] = (place != rules_.goal) & ((place != home) | (die == six));
            scaled_choice += movable[piece] & choice;
        });
        // The choice has been multiplied by the number of movable pieces, so each of them owns a
        // range of `piece_choices` values.
        Pieces chosen;
        unrolled<pieces_each>([&](auto piece) {
            const ByteLane left = scaled_choice - (movable[piece] & Lockstep::piece_choices);
            chosen[piece] = (scaled_choice >= 0) & (left < 0);
            scaled_choice = left;
        });
        return chosen;
    }

    void move(const Pieces& chosen, ByteLane die) {
        ByteLane from = 0;
        ByteLane moving = 0;
        unrolled<pieces_each>([&](auto piece) {
            from |= chosen[piece] & pieces_[0][piece];
            moving |= chosen[piece];
        });
        const ByteLane to = travel(from, die, moving);
        unrolled<pieces_each>(
            [&](auto piece) { pieces_[0][piece] = either(chosen[piece], to, pieces_[0][piece]); });
    }

    /// Where a piece ends, having hit what it hits on the way.
    ByteLane travel(ByteLane from, ByteLane die, ByteLane moving) {
        const ByteLane goal = rules_.goal;
        const ByteLane reached = either(from == home, start, from + die);
        const ByteLane bounced = goal - either(rules_.bounces_by_whole_die, die, reached - goal);
        const ByteLane repelled = arrive(reached, moving);

        const ByteLane square = within_quarter(reached);
        const ByteLane on_star = (square == 5) | (square == 12);
        const ByteLane next_star = either(reached == last_star, goal, reached + 6 - (square == 5));
        const ByteLane repelled_later =
            arrive(next_star, moving & on_star & (~repelled | rules_.stars_judged_apart));

        const ByteLane target =
            either(reached > goal, bounced, either(on_star, next_star, reached));
        return either(repelled | repelled_later, home, target);
    }

    /// Sends home the enemies that are hit on `place`, or says that they repel the mover.
    ByteLane arrive(ByteLane place, ByteLane arriving) {
        const ByteLane square = within_quarter(place);
        const ByteLane on_globe = square == 9;
        const ByteLane pairs_hold = (square != start) | rules_.pairs_hold_starts;

        ByteLane looking = arriving & (place <= rules_.last_shared);
        ByteLane repelled = 0;
        ByteLane theirs = place;
        unrolled<color_count - 1>([&](auto enemy) {
            Pieces& pieces = pieces_[enemy + 1];
            theirs -= quarter;
            theirs += (theirs < start) & ring_length;
            const ByteLane also = either(theirs == start, rules_.guard_of_start, theirs);
            Pieces there;
            ByteLane count = 0;
            unrolled<pieces_each>([&](auto piece) {
                there[piece] = (pieces[piece] == theirs) | (pieces[piece] == also);
                count -= there[piece];
            });
            const ByteLane met = looking & (count > 0) & (theirs <= rules_.last_shared);
            const ByteLane holds = on_globe | (theirs == start) | ((count > 1) & pairs_hold);
            unrolled<pieces_each>(
                [&](auto piece) { pieces[piece] &= ~(there[piece] & met & ~holds); });
            repelled |= met & holds;
            looking &= ~met;
        });
        return repelled;
    }

    void pass_turn(ByteLane passing) {
        const auto before = pieces_;
        unrolled<color_count>([&](auto corners) {
            unrolled<pieces_each>([&](auto piece) {
                pieces_[corners][piece] = either(
                    passing, before[(corners + 1) % color_count][piece], before[corners][piece]);
            });
        });
        mover_ = (mover_ - passing) & 3;
        first_round_ &= ~(passing & (mover_ == 0));
        const ByteLane later_tries = either(all_on(home), rules_.tries, 1);
        tries_ =
            either(passing, either(first_round_, rules_.first_round_tries, later_tries), tries_);
    }

    [[nodiscard]] ByteLane all_on(ByteLane place) const {
        ByteLane differences = 0;
        unrolled<pieces_each>([&](auto piece) { differences |= pieces_[0][piece] - place; });
        return differences == 0;
    }

    LaneRules rules_;
    std::array<Pieces, color_count> pieces_;
    ByteLane mover_;
    ByteLane tries_;
    ByteLane first_round_;
    ByteLane racing_;
};

template <typename Change>
void change_columns(Lockstep::Rows& all_rows, const Rules& rules, const Change& change) {
    vectorised([&] {
        // With its own copies, the compiler can see that writing a row changes nothing else.
        Lockstep::Rows& rows = all_rows;
        const LaneRules lane_rules{rules};
        const Change own_change = change;
        for (std::size_t game = 0; game < Lockstep::games; ++game) {
            Column column{rows, game, lane_rules};
            own_change(column, game);
            column.put_back(rows, game);
        }
    });
}

}  // namespace

void Lockstep::set(std::size_t game, const Position& position) {
    PlayerColor color = position.mover;
    for (auto& pieces : rows_.pieces) {
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            pieces[piece][game] = static_cast<std::int8_t>(position.pieces[color][piece]);
        }
        color = following(color);
    }
    rows_.mover[game] = static_cast<std::int8_t>(position.mover);
    rows_.tries[game] = static_cast<std::int8_t>(position.tries);
    rows_.first_round[game] = ByteLane::truth(position.first_round).value();
    rows_.racing[game] = ByteLane::truth(true).value();
}

Position Lockstep::position(std::size_t game) const {
    Position position{.setup = setup_,
                      .mover = static_cast<PlayerColor>(rows_.mover[game]),
                      .tries = static_cast<std::uint8_t>(rows_.tries[game]),
                      .first_round = rows_.first_round[game] != 0};
    PlayerColor color = position.mover;
    for (const auto& pieces : rows_.pieces) {
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            position.pieces[color][piece] = static_cast<std::uint8_t>(pieces[piece][game]);
        }
        color = following(color);
    }
    return position;
}

void Lockstep::play(Row roll_code) {
    const Rules& rules = rules_of(setup_.rule_set);
    change_columns(rows_, rules,
                   [roll_code](Column& column, std::size_t game) { column.play(roll_code[game]); });

    // Going round from a colour that plays, ghosts that sit together are met in turn order.
    PlayerColor color = PlayerColor::Green;
    while (!setup_.playing.contains(color)) {
        color = following(color);
    }
    for (const int corners : {1, 2, 3}) {
        if (const PlayerColor ghost = following(color, corners); !setup_.playing.contains(ghost)) {
            change_columns(rows_, rules, [ghost](Column& column, std::size_t /*game*/) {
                column.skip(static_cast<int>(ghost));
            });
        }
    }
}

}  // namespace parlor::ludo
