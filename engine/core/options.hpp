#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/cell.hpp"

namespace parlor {

/// A game's options by key, as text: {"size", "5x3"}.
using Options = std::map<std::string, std::string, std::less<>>;

/// One option that a game declares. Flags, the protocol and the new-game dialog are built from it.
struct OptionSpec {
    enum class Kind : std::uint8_t {
        Choice,  ///< One of `choices`.
        Number,  ///< From `min` to `max`.
        Size,    ///< "6" or "5x3", each side from `min` to `max`.
    };

    struct Choice {
        std::string value;
        std::string label;
    };

    std::string key;
    /// Labels are in English and marked with `tr_later`.
    std::string label;
    Kind kind = Kind::Choice;
    std::string default_value;
    std::vector<Choice> choices{};
    int min = 0;
    int max = 0;
    /// The most that the window and the terminal can show, where that is less than `max`.
    int max_shown = 0;
};

/// Where a game is played. A screen has to draw it, which may narrow an option's range.
enum class Frontend : std::uint8_t { Screen, Protocol };

[[nodiscard]] int largest_value(const OptionSpec& spec, Frontend frontend);

/// `given`, checked and with every default filled in. Throws InputError for an unknown key, and
/// for a bad value with the range or the choices.
[[nodiscard]] Options resolve_options(std::span<const OptionSpec> specs, const Options& given,
                                      Frontend frontend);

/// Readers for values that `resolve_options` has passed.
[[nodiscard]] int number_option(const Options& options, const std::string& key);
[[nodiscard]] Extent size_option(const Options& options, const std::string& key);

/// "6" for a square, else "5x3".
[[nodiscard]] std::string size_text(Extent size);

// The names of version 0.1.
using Venue [[deprecated("use Frontend")]] = Frontend;

}  // namespace parlor
