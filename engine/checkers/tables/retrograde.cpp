#include "engine/checkers/tables/retrograde.hpp"

#include <algorithm>

namespace parlor::checkers::endgame {
namespace {

/// For each square, which of a strip's 64 enemy placements stand on it.
class Occupancy {
public:
    explicit Occupancy(const Rules& rules) : rules_{&rules} {}

    void add(const SidePlacement& enemy, std::size_t bit) {
        possible_ |= enemy.is_possible() ? Word{1} << bit : 0;
        for (const Square square : enemy.pieces()) {
            words_[static_cast<std::size_t>(square)] |= Word{1} << bit;
            if (rules_->men_take_kings || enemy.men.contains(square)) {
                open_to_men_[static_cast<std::size_t>(square)] |= Word{1} << bit;
            }
        }
    }

    /// The enemies that can share a board with `placement`.
    [[nodiscard]] Word fitting(const SidePlacement& placement) const {
        Word fit = placement.is_possible() ? possible_ : 0;
        for (const Square square : placement.pieces()) {
            fit &= ~on(square);
        }
        return fit;
    }

    /// The enemies that `placement` can capture from.
    [[nodiscard]] Word exposed_to(const SidePlacement& placement) const {
        Word exposed = 0;
        for (const Direction direction : all_directions) {
            const bool men_may = rules_->men_take_backward || is_forward(Side::Black, direction);
            for (const Square from : men_may ? placement.pieces() : placement.kings) {
                exposed |= exposed_along(placement, from, direction);
            }
        }
        return exposed;
    }

private:
    using BySquare = std::array<Word, word_bits>;

    [[nodiscard]] Word on(Square square) const { return words_[static_cast<std::size_t>(square)]; }

    [[nodiscard]] Word exposed_along(const SidePlacement& placement, Square from,
                                     Direction direction) const {
        const auto next = [&](SquareSet square) {
            return rules_->geometry.shifted(square, direction) - placement.pieces();
        };
        const bool is_king = placement.kings.contains(from);
        const BySquare& victims = is_king ? words_ : open_to_men_;
        Word exposed = 0;
        Word clear = ~Word{0};
        for (SquareSet over = next(SquareSet{from}); !next(over).empty(); over = next(over)) {
            exposed |=
                clear & victims[static_cast<std::size_t>(*over.begin())] & ~on(*next(over).begin());
            if (!is_king || !rules_->kings_fly) {
                break;
            }
            clear &= ~on(*over.begin());
        }
        return exposed;
    }

    const Rules* rules_;
    BySquare words_{};
    BySquare open_to_men_{};
    Word possible_ = 0;
};

}  // namespace

PositionMatrix::PositionMatrix(const SidePlacements& movers, const SidePlacements& waiters,
                               const ParallelFor& parallel)
    : movers_{&movers}, waiters_{&waiters}, calm_{blank()}, forced_{blank()} {
    parallel.run(calm_.strips(), [this](std::size_t strip) { sort_strip(strip); });
}

std::array<SidePlacement, word_bits> PositionMatrix::enemies_in(std::size_t strip) const {
    std::array<SidePlacement, word_bits> enemies;
    for (std::size_t bit = 0; bit < word_bits; ++bit) {
        const std::size_t column = strip * word_bits + bit;
        enemies[bit] = column < waiters_->size()
                           ? (*waiters_)[column].turned_on(ranks_under(waiters_->rule_set()))
                           : SidePlacement::impossible();
    }
    return enemies;
}

void PositionMatrix::sort_strip(std::size_t strip) {
    Occupancy occupancy{rules_of(movers_->rule_set())};
    for (std::size_t bit = 0; const SidePlacement& enemy : enemies_in(strip)) {
        occupancy.add(enemy, bit++);
    }
    for (std::size_t row = 0; row < movers_->size(); ++row) {
        const Word fitting = occupancy.fitting((*movers_)[row]);
        const Word exposed = occupancy.exposed_to((*movers_)[row]);
        calm_.strip(strip)[row] = fitting & ~exposed;
        forced_.strip(strip)[row] = fitting & exposed;
    }
}

RetrogradeSide::RetrogradeSide(const PositionMatrix& matrix, Role role)
    : matrix_{&matrix},
      role_{role},
      undecided_{matrix.calm()},
      failures_{matrix.blank()},
      changed_(words_for(matrix.movers().size())) {
    if (role == Role::Attacker) {
        for (std::size_t strip = 0; strip < failures_.strips(); ++strip) {
            std::ranges::transform(matrix.calm().strip(strip), matrix.forced().strip(strip),
                                   failures_.strip(strip).begin(), std::bit_or{});
        }
        // The defender must look everywhere once, to find where it has no move.
        std::fill(changed_.begin(), changed_.end(), true);
    }
}

bool RetrogradeSide::advance(RetrogradeSide& enemy, const ParallelFor& parallel,
                             const Listener& listener) {
    std::vector<std::size_t> strips;
    for (std::size_t strip = 0; strip < enemy.changed_.size(); ++strip) {
        if (enemy.changed_[strip].exchange(false)) {
            strips.push_back(strip);
        }
    }
    std::atomic<bool> advanced = false;
    parallel.run(strips.size(), [&](std::size_t index) {
        if (advance_strip(strips[index], enemy, listener)) {
            advanced = true;
        }
    });
    return advanced;
}

bool RetrogradeSide::advance_strip(std::size_t strip, const RetrogradeSide& enemy,
                                   const Listener& listener) {
    const std::vector<Word> targets = enemy.failures_.transposed_strip(strip);
    const std::span<Word> undecided = undecided_.strip(strip);
    // The attacker wins with a step after which the defender fails. The defender loses for want of
    // a step after which the attacker fails.
    const Word inversion = role_ == Role::Attacker ? 0 : ~Word{0};
    const bool kings_fly = rules_of(matrix_->movers().rule_set()).kings_fly;
    bool advanced = false;
    for (std::size_t row = 0; row < undecided.size(); ++row) {
        if (undecided[row] == 0) {
            continue;
        }
        const Word reaching = kings_fly ? matrix_->reaching_by_flight(row, strip, targets)
                                        : matrix_->reaching(row, targets);
        if (const Word decided = undecided[row] & (reaching ^ inversion)) {
            undecided[row] ^= decided;
            flip(row, strip, decided);
            advanced = true;
            if (listener) {
                listener(row, strip, decided);
            }
        }
    }
    return advanced;
}

}  // namespace parlor::checkers::endgame
