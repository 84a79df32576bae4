#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "engine/core/translation.hpp"

namespace parlor::ludo {

/// A corner of the board, in turn order. Unlike a Seat, it exists whether or not anybody plays it.
enum class PlayerColor : std::uint8_t { Green, Yellow, Blue, Red };

inline constexpr std::array all_colors{PlayerColor::Green, PlayerColor::Yellow, PlayerColor::Blue,
                                       PlayerColor::Red};
inline constexpr std::size_t color_count = all_colors.size();
inline constexpr std::size_t pieces_each = 4;

[[nodiscard]] constexpr std::size_t index_of(PlayerColor color) {
    return static_cast<std::size_t>(color);
}

/// The colour that sits `corners` further round the board.
[[nodiscard]] constexpr PlayerColor following(PlayerColor color, int corners = 1) {
    return static_cast<PlayerColor>((index_of(color) + static_cast<std::size_t>(corners)) %
                                    color_count);
}

[[nodiscard]] constexpr std::string_view name_of(PlayerColor color) {
    constexpr std::array<std::string_view, color_count> names{"green", "yellow", "blue", "red"};
    return names[index_of(color)];
}

/// "Green", in the person's language.
[[nodiscard]] inline std::string label_of(PlayerColor color) {
    constexpr std::array titles{tr_later("Green"), tr_later("Yellow"), tr_later("Blue"),
                                tr_later("Red")};
    return tr(titles[index_of(color)]);
}

/// One value for each colour.
template <typename T>
struct PerColor {
    std::array<T, color_count> values{};

    [[nodiscard]] constexpr T& operator[](PlayerColor color) { return values[index_of(color)]; }
    [[nodiscard]] constexpr const T& operator[](PlayerColor color) const {
        return values[index_of(color)];
    }
    bool operator==(const PerColor&) const = default;
};

class ColorSet {
public:
    constexpr ColorSet() = default;
    constexpr ColorSet(std::initializer_list<PlayerColor> colors) {
        for (const PlayerColor color : colors) {
            insert(color);
        }
    }

    constexpr void insert(PlayerColor color) { bits_ |= bit(color); }
    [[nodiscard]] constexpr bool contains(PlayerColor color) const {
        return (bits_ & bit(color)) != 0;
    }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    bool operator==(const ColorSet&) const = default;

private:
    static constexpr std::uint8_t bit(PlayerColor color) {
        return static_cast<std::uint8_t>(1U << index_of(color));
    }

    std::uint8_t bits_ = 0;
};

/// Some of one colour's pieces, by number.
struct Group {
    PlayerColor colour = PlayerColor::Green;
    /// Bit n stands for piece n.
    std::uint8_t members = 0;

    [[nodiscard]] constexpr bool empty() const { return members == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(members); }
    [[nodiscard]] constexpr bool contains(std::size_t piece) const {
        return (members & (1U << piece)) != 0;
    }
};

// The names of version 0.1.
using Colour [[deprecated("use PlayerColor")]] = PlayerColor;
using ColourSet [[deprecated("use ColorSet")]] = ColorSet;
template <typename T>
using PerColour [[deprecated("use PerColor")]] = PerColor<T>;
[[deprecated("use all_colors")]] inline constexpr auto all_colours = all_colors;
[[deprecated("use color_count")]] inline constexpr auto colour_count = color_count;

}  // namespace parlor::ludo
