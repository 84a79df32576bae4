#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace parlor::ludo {

/// A corner of the board, in turn order. Unlike a Seat, it exists whether or not anybody plays it.
enum class Colour : std::uint8_t { Green, Yellow, Blue, Red };

inline constexpr std::array all_colours{Colour::Green, Colour::Yellow, Colour::Blue, Colour::Red};
inline constexpr std::size_t colour_count = all_colours.size();
inline constexpr std::size_t pieces_each = 4;

[[nodiscard]] constexpr std::size_t index_of(Colour colour) {
    return static_cast<std::size_t>(colour);
}

/// The colour that sits `corners` further round the board.
[[nodiscard]] constexpr Colour following(Colour colour, int corners = 1) {
    return static_cast<Colour>((index_of(colour) + static_cast<std::size_t>(corners)) %
                               colour_count);
}

[[nodiscard]] constexpr std::string_view name_of(Colour colour) {
    constexpr std::array<std::string_view, colour_count> names{"green", "yellow", "blue", "red"};
    return names[index_of(colour)];
}

/// One value for each colour.
template <typename T>
struct PerColour {
    std::array<T, colour_count> values{};

    [[nodiscard]] constexpr T& operator[](Colour colour) { return values[index_of(colour)]; }
    [[nodiscard]] constexpr const T& operator[](Colour colour) const {
        return values[index_of(colour)];
    }
    bool operator==(const PerColour&) const = default;
};

class ColourSet {
public:
    constexpr ColourSet() = default;
    constexpr ColourSet(std::initializer_list<Colour> colours) {
        for (const Colour colour : colours) {
            insert(colour);
        }
    }

    constexpr void insert(Colour colour) { bits_ |= bit(colour); }
    [[nodiscard]] constexpr bool contains(Colour colour) const {
        return (bits_ & bit(colour)) != 0;
    }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    bool operator==(const ColourSet&) const = default;

private:
    static constexpr std::uint8_t bit(Colour colour) {
        return static_cast<std::uint8_t>(1U << index_of(colour));
    }

    std::uint8_t bits_ = 0;
};

/// Some of one colour's pieces, by number.
struct Group {
    Colour colour = Colour::Green;
    /// Bit n stands for piece n.
    std::uint8_t members = 0;

    [[nodiscard]] constexpr bool empty() const { return members == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(members); }
    [[nodiscard]] constexpr bool contains(std::size_t piece) const {
        return (members & (1U << piece)) != 0;
    }
};

}  // namespace parlor::ludo
