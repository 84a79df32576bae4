#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

enum class Difficulty : std::uint8_t { Easy, Medium, Hard, Expert };

inline constexpr std::array<std::string_view, 4> difficulty_names{"easy", "medium", "hard",
                                                                  "expert"};

/// A position with exactly one winning move.
struct Puzzle {
    std::string position;
    /// Both sides' moves until the gain is plain, with spaces between.
    std::string solution;
    Difficulty difficulty = Difficulty::Easy;
    /// A sentence in English on what the solution achieves.
    std::string moral{};

    bool operator==(const Puzzle&) const = default;
};

/// Finds puzzles in the computer's own games. What it has found is kept in assets/puzzles.
class PuzzleMiner {
public:
    virtual ~PuzzleMiner() = default;

    /// Plays the game that `seed` stands for, and returns what a quick search takes for puzzles.
    [[nodiscard]] virtual std::vector<Puzzle> prospect(std::uint64_t seed) const = 0;
    /// Whether a deep search agrees that the solution wins and that no other first move does.
    [[nodiscard]] virtual bool confirms(const Puzzle& puzzle) const = 0;

    /// The puzzle's `moral` in the person's language.
    [[nodiscard]] virtual std::string moral_text(const Puzzle& puzzle) const {
        return puzzle.moral;
    }
};

}  // namespace parlor
