#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/checkers/pdn/written_game.hpp"

namespace parlor::checkers::pdn {

/// How a game names its squares.
enum class Squares : std::uint8_t { Numbers, Letters };

/// Its first moves decide. With no moves, only a FEN in letters does, because games in letters may
/// have a FEN in numbers.
[[nodiscard]] std::optional<Squares> squares_of(const WrittenGame& game);

/// Whether two rule sets have the same board, and give its squares the same names.
[[nodiscard]] bool is_numbered_alike(const Rules& one, const Rules& other);

/// The dialect of a game whose tags do not give its notation.
[[nodiscard]] Dialect dialect_for(RuleSet set, Squares squares);

/// Tries rule sets on the games that name none, among the first few hundred after some place.
class RulesTrial {
public:
    /// Unless it is `known` how the first game names its squares, the games after it show that.
    RulesTrial(std::string_view text, std::size_t offset, std::optional<Squares> known);

    /// Games that name their squares otherwise are left out.
    [[nodiscard]] Squares squares() const { return squares_; }

    /// The candidate under which the fewest games are faulty. Where several fit as well, it is
    /// English, and then the first of `preferred`. The candidates are in the order of
    /// `all_rule_sets`, and there is at least one.
    [[nodiscard]] RuleSet likeliest(std::span<const RuleSet> candidates,
                                    std::span<const RuleSet> preferred) const;

    /// The rule sets with another board or other numbers than `set`, under which the first game is
    /// legal and has at least `fewest_plies`.
    [[nodiscard]] std::vector<RuleSet> other_boards_that_fit(RuleSet set,
                                                             std::size_t fewest_plies) const;

private:
    struct Fit;

    /// Gives up once there are more than `most_faults`.
    [[nodiscard]] Fit fit_of(RuleSet set, int most_faults) const;
    [[nodiscard]] std::size_t end_of(const WrittenGame& game) const;

    std::string_view text_;
    std::size_t offset_;
    Squares squares_;
};

}  // namespace parlor::checkers::pdn
