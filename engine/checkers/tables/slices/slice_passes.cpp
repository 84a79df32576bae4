#include "engine/checkers/tables/slices/slice_passes.hpp"

#include <algorithm>

#include "engine/checkers/tables/retrograde.hpp"
#include "engine/search/vectorised.hpp"

namespace parlor::checkers::endgame {
namespace {

/// Some consecutive strips of a layer, between which all its inner steps stay.
struct StripGroup {
    std::size_t first;
    std::size_t count;

    StripGroup(const Layer& layer, std::size_t index)
        : first{index * layer.group_size() / lane_bits}, count{layer.group_size() / lane_bits} {}
};

/// One side of the question "can the attacker force a win?", for one group of each side. It works
/// as a RetrogradeSide does, but tile by tile, and looks again only near the tiles that changed.
class GroupSide {
public:
    using Role = RetrogradeSide::Role;

    GroupSide(const SliceTurn& turn, Role role, StripGroup own, StripGroup enemy)
        : steps_{turn.steps},
          failures_{role == Role::Attacker ? turn.draft.verdicts.not_won
                                           : turn.draft.verdicts.lost},
          role_{role},
          own_{own},
          enemy_{enemy},
          undecided_(own.count * enemy.count),
          is_open_(undecided_.size()),
          has_changed_(undecided_.size(), 1),
          next_strips_(own.count) {
        for (std::size_t strip = 0; strip < own.count; ++strip) {
            for (const LayerStep step : steps_[own.first + strip]) {
                const std::size_t next = step.target / lane_bits - own.first;
                if (next_strips_[strip].empty() || next_strips_[strip].back() != next) {
                    next_strips_[strip].push_back(next);
                }
            }
            for (std::size_t tile = 0; tile < enemy.count; ++tile) {
                vectorised([&] { open(strip, tile, turn.draft.calm); });
            }
        }
    }

    /// Decides each position that follows from what `enemy` has decided. False if none does.
    bool advance(GroupSide& enemy) {
        bool advanced = false;
        for (std::size_t tile = 0; tile < enemy_.count; ++tile) {
            // The enemy's matrix is transposed, so its strips are this side's tiles.
            const auto has_news = [&, enemy_strip = tile](std::size_t enemy_tile) {
                return enemy.has_changed_[enemy.index_of(enemy_strip, enemy_tile)] != 0;
            };
            const Lane* const targets = enemy.failures_.strip(enemy_.first + tile);
            for (std::size_t strip = 0; strip < own_.count; ++strip) {
                if (is_open_[index_of(strip, tile)] != 0 &&
                    (is_first_pass_ || std::ranges::any_of(next_strips_[strip], has_news))) {
                    advanced |= vectorised([&] { return advance_tile(strip, tile, targets); });
                }
            }
        }
        std::ranges::fill(enemy.has_changed_, 0);
        is_first_pass_ = false;
        return advanced;
    }

private:
    [[nodiscard]] std::size_t index_of(std::size_t strip, std::size_t tile) const {
        return tile * own_.count + strip;
    }
    template <typename Matrix>
    [[nodiscard]] auto* rows_in(Matrix& matrix, std::size_t strip, std::size_t tile) const {
        return matrix.strip(own_.first + strip) + (enemy_.first + tile) * lane_bits;
    }

    void open(std::size_t strip, std::size_t tile, const LaneMatrix& calm) {
        Tile& undecided = undecided_[index_of(strip, tile)];
        Lane* const failures = rows_in(failures_, strip, tile);
        Lane any{};
        for (std::size_t row = 0; row < lane_bits; ++row) {
            undecided[row] = failures[row] & rows_in(calm, strip, tile)[row];
            any |= undecided[row];
            // Nothing is lost until the defender is shown to have no way out.
            failures[row] -= role_ == Role::Defender ? undecided[row] : Lane{};
        }
        if (any.any()) {
            is_open_[index_of(strip, tile)] = 1;
            transpose(undecided);
        }
    }

    bool advance_tile(std::size_t strip, std::size_t tile, const Lane* targets) {
        Tile decided;
        gather(decided, steps_[own_.first + strip], targets);
        // The attacker wins with a step after which the defender fails. The defender loses for want
        // of a step after which the attacker fails.
        const Lane inversion = role_ == Role::Attacker ? Lane{} : ~Lane{};
        Tile& undecided = undecided_[index_of(strip, tile)];
        Lane any{};
        Lane left{};
        for (std::size_t row = 0; row < lane_bits; ++row) {
            decided[row] = undecided[row] & (decided[row] ^ inversion);
            any |= decided[row];
            left |= undecided[row] ^= decided[row];
        }
        if (!any.any()) {
            return false;
        }
        transpose(decided);
        for (Lane* failures = rows_in(failures_, strip, tile); const Lane& lane : decided) {
            *failures++ ^= lane;
        }
        is_open_[index_of(strip, tile)] = left.any() ? 1 : 0;
        has_changed_[index_of(strip, tile)] = 1;
        return true;
    }

    const StripSteps& steps_;
    LaneMatrix& failures_;
    Role role_;
    StripGroup own_;
    StripGroup enemy_;
    bool is_first_pass_ = true;
    /// These three are by tile. `undecided_` has a row for each of this side's placements.
    std::vector<Tile, LargePages<Tile>> undecided_;
    std::vector<std::uint8_t> is_open_;
    std::vector<std::uint8_t> has_changed_;
    /// By strip, those that its steps lead to.
    std::vector<std::vector<std::size_t>> next_strips_;
};

}  // namespace

void run_passes(const SliceTurn& first, const SliceTurn& second, const ParallelFor& parallel) {
    const auto groups_in = [](const Layer& layer) { return layer.size() / layer.group_size(); };
    const std::size_t groups = groups_in(second.mover);
    // The two questions touch different matrices, so each is a task of its own.
    parallel.run(2 * groups * groups_in(first.mover), [&](std::size_t task) {
        const std::array turns{&first, &second};
        const std::array strips{StripGroup{first.mover, task / 2 / groups},
                                StripGroup{second.mover, task / 2 % groups}};
        const std::size_t ours = task % 2;
        const std::size_t theirs = 1 - ours;
        GroupSide attacker{*turns[ours], GroupSide::Role::Attacker, strips[ours], strips[theirs]};
        GroupSide defender{*turns[theirs], GroupSide::Role::Defender, strips[theirs], strips[ours]};
        do {
            if (parallel.stop.stop_requested()) {
                throw Stopped{};
            }
            defender.advance(attacker);
        } while (attacker.advance(defender));
    });
}

}  // namespace parlor::checkers::endgame
