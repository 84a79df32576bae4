#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "engine/core/translation.hpp"

namespace parlor::ludo {

/// One way in which a game may differ from the Danish one.
enum class HouseRule : std::uint8_t {
    /// With every piece at home there is one try for a six, and not three.
    OneTry,
    /// A six still brings a piece out, but it earns no roll.
    NoRollForSix,
    /// A third six in a row is not played, and ends the turn.
    ThirdSixLost,
    NoStars,
    NoSafeSquares,
    /// Any colours may stand together on the starts and the globes' places, and nobody is hit.
    SharedSafeSquares,
    /// No enemy may land on a pair or pass it, except on a shared safe square.
    PairsBlock,
    /// A pair is not hit, and an enemy may stand with it.
    PairsShare,
    /// A hit, or reaching the goal, earns another roll.
    BonusRoll,
    /// A piece cannot move by more than it needs for the goal.
    NoOvershoot,
};

/// A set of house rules. The empty set is the Danish game.
class HouseRules {
public:
    constexpr HouseRules() = default;
    constexpr HouseRules(std::initializer_list<HouseRule> rules) {
        for (const HouseRule rule : rules) {
            bits_ |= bit(rule);
        }
    }

    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr bool has(HouseRule rule) const { return (bits_ & bit(rule)) != 0; }

    bool operator==(const HouseRules&) const = default;
    friend constexpr HouseRules operator|(HouseRules a, HouseRules b) {
        return of_bits(a.bits_ | b.bits_);
    }
    friend constexpr HouseRules operator&(HouseRules a, HouseRules b) {
        return of_bits(a.bits_ & b.bits_);
    }
    friend constexpr HouseRules operator-(HouseRules a, HouseRules b) {
        return of_bits(a.bits_ & ~b.bits_);
    }

private:
    static constexpr std::uint16_t bit(HouseRule rule) {
        return static_cast<std::uint16_t>(1U << static_cast<unsigned>(rule));
    }
    static constexpr HouseRules of_bits(int bits) {
        HouseRules rules;
        rules.bits_ = static_cast<std::uint16_t>(bits);
        return rules;
    }

    std::uint16_t bits_ = 0;
};

/// A set of house rules that has a name.
struct Preset {
    std::string_view name;
    std::string_view title;
    HouseRules rules;
};

inline constexpr std::array presets{
    Preset{"danish", tr_later("Danish"), {}},
    Preset{"classic",
           tr_later("Classic"),
           {HouseRule::OneTry, HouseRule::ThirdSixLost, HouseRule::NoStars,
            HouseRule::NoSafeSquares, HouseRule::PairsBlock, HouseRule::NoOvershoot}},
    Preset{"indian",
           tr_later("Indian"),
           {HouseRule::OneTry, HouseRule::ThirdSixLost, HouseRule::NoStars,
            HouseRule::SharedSafeSquares, HouseRule::PairsShare, HouseRule::BonusRoll,
            HouseRule::NoOvershoot}},
};

/// The index of the preset that differs least from `rules`.
[[nodiscard]] constexpr std::size_t nearest_preset(HouseRules rules) {
    const auto distance = [rules](std::size_t preset) {
        return (rules - presets[preset].rules).size() + (presets[preset].rules - rules).size();
    };
    std::size_t nearest = 0;
    for (std::size_t preset = 1; preset < presets.size(); ++preset) {
        nearest = distance(preset) < distance(nearest) ? preset : nearest;
    }
    return nearest;
}

}  // namespace parlor::ludo
