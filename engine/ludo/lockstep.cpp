#include "engine/ludo/lockstep.hpp"

#include <utility>

#include "engine/ludo/tiny.hpp"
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

struct TinyRules {
    explicit TinyRules(const Rules& rules)
        : goal{rules.goal},
          last_shared{rules.lane_touches_ring ? rules.lane : rules.lane - 1},
          guard_of_start{rules.lane_touches_ring ? rules.lane : start},
          tries{rules.tries},
          first_round_tries{rules.first_round_tries},
          bounces_by_whole_die{Tiny::truth(rules.bounces_by_whole_die)},
          pairs_hold_starts{Tiny::truth(rules.pairs_hold_starts)},
          stars_judged_apart{Tiny::truth(rules.stars_judged_apart)} {}

    Tiny goal;
    /// The last place on which an enemy can be met.
    Tiny last_shared;
    /// The place that counts as the start too.
    Tiny guard_of_start;
    Tiny tries;
    Tiny first_round_tries;
    Tiny bounces_by_whole_die;
    Tiny pairs_hold_starts;
    Tiny stars_judged_apart;
};

/// `place % quarter` on the ring, and at least `quarter` beyond it.
Tiny within_quarter(Tiny place) {
    place -= (place >= 2 * quarter) & (2 * quarter);
    return place - ((place >= quarter) & quarter);
}

/// One game, taken from the rows to be played on without a branch.
class Column {
public:
    Column(const Lockstep::Rows& rows, std::size_t game, const TinyRules& rules)
        : rules_{rules},
          mover_{rows.mover[game]},
          tries_{rows.tries[game]},
          first_round_{rows.first_round[game]},
          racing_{rows.racing[game]} {
        unrolled<colour_count>([&](auto corners) {
            unrolled<pieces_each>(
                [&](auto piece) { pieces_[corners][piece] = rows.pieces[corners][piece][game]; });
        });
    }

    void put_back(Lockstep::Rows& rows, std::size_t game) const {
        unrolled<colour_count>([&](auto corners) {
            unrolled<pieces_each>([&](auto piece) {
                rows.pieces[corners][piece][game] = pieces_[corners][piece].value();
            });
        });
        rows.mover[game] = mover_.value();
        rows.tries[game] = tries_.value();
        rows.first_round[game] = first_round_.value();
        rows.racing[game] = racing_.value();
    }

    void play(Tiny cast) {
        Tiny die = 1;
        Tiny lot = cast;
        unrolled<six - 1>([&](int face) {
            const Tiny higher = cast >= (face + 1) * Lockstep::lots;
            die -= higher;
            lot -= higher & Lockstep::lots;
        });
        move(chosen_pieces(die, lot), die);
        racing_ &= ~all_on(rules_.goal);

        const Tiny earned = (die == six) & ~first_round_;
        const Tiny retrying = ~earned & (tries_ > 1) & all_on(home);
        tries_ = either(retrying, tries_ - 1, 1);
        pass_turn(racing_ & ~earned & ~retrying);
    }

    void skip(Tiny ghost) { pass_turn(mover_ == ghost); }

private:
    using Pieces = std::array<Tiny, pieces_each>;

    /// For each of the mover's pieces, whether it is the one to move.
    [[nodiscard]] Pieces chosen_pieces(Tiny die, Tiny lot) const {
        Pieces movable;
        Tiny ticket = 0;
        unrolled<pieces_each>([&](auto piece) {
            const Tiny place = pieces_[0][piece];
            movable[piece] = (place != rules_.goal) & ((place != home) | (die == six));
            ticket += movable[piece] & lot;
        });
        // The ticket is the lot times the number of movable pieces, and each of them holds `lots`.
        Pieces chosen;
        unrolled<pieces_each>([&](auto piece) {
            const Tiny left = ticket - (movable[piece] & Lockstep::lots);
            chosen[piece] = (ticket >= 0) & (left < 0);
            ticket = left;
        });
        return chosen;
    }

    void move(const Pieces& chosen, Tiny die) {
        Tiny from = 0;
        Tiny moving = 0;
        unrolled<pieces_each>([&](auto piece) {
            from |= chosen[piece] & pieces_[0][piece];
            moving |= chosen[piece];
        });
        const Tiny to = travel(from, die, moving);
        unrolled<pieces_each>(
            [&](auto piece) { pieces_[0][piece] = either(chosen[piece], to, pieces_[0][piece]); });
    }

    /// Where a piece ends, having hit what it hits on the way.
    Tiny travel(Tiny from, Tiny die, Tiny moving) {
        const Tiny goal = rules_.goal;
        const Tiny reached = either(from == home, start, from + die);
        const Tiny bounced = goal - either(rules_.bounces_by_whole_die, die, reached - goal);
        const Tiny repelled = arrive(reached, moving);

        const Tiny square = within_quarter(reached);
        const Tiny on_star = (square == 5) | (square == 12);
        const Tiny next_star = either(reached == last_star, goal, reached + 6 - (square == 5));
        const Tiny repelled_later =
            arrive(next_star, moving & on_star & (~repelled | rules_.stars_judged_apart));

        const Tiny target = either(reached > goal, bounced, either(on_star, next_star, reached));
        return either(repelled | repelled_later, home, target);
    }

    /// Sends home the enemies that are hit on `place`, or says that they repel the mover.
    Tiny arrive(Tiny place, Tiny arriving) {
        const Tiny square = within_quarter(place);
        const Tiny on_globe = square == 9;
        const Tiny pairs_hold = (square != start) | rules_.pairs_hold_starts;

        Tiny looking = arriving & (place <= rules_.last_shared);
        Tiny repelled = 0;
        Tiny theirs = place;
        unrolled<colour_count - 1>([&](auto enemy) {
            Pieces& pieces = pieces_[enemy + 1];
            theirs -= quarter;
            theirs += (theirs < start) & ring_length;
            const Tiny also = either(theirs == start, rules_.guard_of_start, theirs);
            Pieces there;
            Tiny count = 0;
            unrolled<pieces_each>([&](auto piece) {
                there[piece] = (pieces[piece] == theirs) | (pieces[piece] == also);
                count -= there[piece];
            });
            const Tiny met = looking & (count > 0) & (theirs <= rules_.last_shared);
            const Tiny holds = on_globe | (theirs == start) | ((count > 1) & pairs_hold);
            unrolled<pieces_each>(
                [&](auto piece) { pieces[piece] &= ~(there[piece] & met & ~holds); });
            repelled |= met & holds;
            looking &= ~met;
        });
        return repelled;
    }

    void pass_turn(Tiny passing) {
        const auto before = pieces_;
        unrolled<colour_count>([&](auto corners) {
            unrolled<pieces_each>([&](auto piece) {
                pieces_[corners][piece] = either(
                    passing, before[(corners + 1) % colour_count][piece], before[corners][piece]);
            });
        });
        mover_ = (mover_ - passing) & 3;
        first_round_ &= ~(passing & (mover_ == 0));
        const Tiny later_tries = either(all_on(home), rules_.tries, 1);
        tries_ =
            either(passing, either(first_round_, rules_.first_round_tries, later_tries), tries_);
    }

    [[nodiscard]] Tiny all_on(Tiny place) const {
        Tiny strays = 0;
        unrolled<pieces_each>([&](auto piece) { strays |= pieces_[0][piece] - place; });
        return strays == 0;
    }

    TinyRules rules_;
    std::array<Pieces, colour_count> pieces_;
    Tiny mover_;
    Tiny tries_;
    Tiny first_round_;
    Tiny racing_;
};

template <typename Change>
void change_columns(Lockstep::Rows& all_rows, const Rules& rules, const Change& change) {
    vectorised([&] {
        // With its own copies, the compiler can see that writing a row changes nothing else.
        Lockstep::Rows& rows = all_rows;
        const TinyRules tiny_rules{rules};
        const Change own_change = change;
        for (std::size_t game = 0; game < Lockstep::games; ++game) {
            Column column{rows, game, tiny_rules};
            own_change(column, game);
            column.put_back(rows, game);
        }
    });
}

}  // namespace

void Lockstep::set(std::size_t game, const Position& position) {
    Colour colour = position.mover;
    for (auto& pieces : rows_.pieces) {
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            pieces[piece][game] = static_cast<std::int8_t>(position.pieces[colour][piece]);
        }
        colour = following(colour);
    }
    rows_.mover[game] = static_cast<std::int8_t>(position.mover);
    rows_.tries[game] = static_cast<std::int8_t>(position.tries);
    rows_.first_round[game] = Tiny::truth(position.first_round).value();
    rows_.racing[game] = Tiny::truth(true).value();
}

Position Lockstep::position(std::size_t game) const {
    Position position{.setup = setup_,
                      .mover = static_cast<Colour>(rows_.mover[game]),
                      .tries = static_cast<std::uint8_t>(rows_.tries[game]),
                      .first_round = rows_.first_round[game] != 0};
    Colour colour = position.mover;
    for (const auto& pieces : rows_.pieces) {
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            position.pieces[colour][piece] = static_cast<std::uint8_t>(pieces[piece][game]);
        }
        colour = following(colour);
    }
    return position;
}

void Lockstep::play(Row cast) {
    const Rules& rules = rules_of(setup_.rule_set);
    change_columns(rows_, rules,
                   [cast](Column& column, std::size_t game) { column.play(cast[game]); });

    // Going round from a colour that plays, ghosts that sit together are met in turn order.
    Colour colour = Colour::Green;
    while (!setup_.playing.contains(colour)) {
        colour = following(colour);
    }
    for (const int corners : {1, 2, 3}) {
        if (const Colour ghost = following(colour, corners); !setup_.playing.contains(ghost)) {
            change_columns(rows_, rules, [ghost](Column& column, std::size_t /*game*/) {
                column.skip(static_cast<int>(ghost));
            });
        }
    }
}

}  // namespace parlor::ludo
