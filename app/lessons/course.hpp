#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/solver.hpp"

namespace parlor::app {

/// One thing to read, or one move to find.
struct LessonStep {
    /// What the step says of its answers. The tests check it.
    enum class Claim : std::uint8_t {
        /// They are simply the moves that the text asks for.
        Asked,
        /// They are all the legal moves.
        Legal,
        /// They are all the moves that are proved to win.
        Win,
        /// They are all the moves that are proved to win soonest.
        Quickest,
        /// They are all the moves that are proved not to lose.
        Hold,
        /// The analyst finds them better than every other move.
        Best,
    };

    std::string text;
    StatePtr start{};
    /// Whether `start` is where the step before left off.
    bool continues = false;
    /// Empty if there is only something to read.
    std::vector<Move> answers{};
    /// What Parlor plays after the answer.
    std::vector<Move> replies{};
    /// Why the answer is right, for someone who has not found it.
    std::string hint{};
    /// What to say after the answer. If it is empty, the next step follows at once.
    std::string conclusion{};
    Claim claim = Claim::Asked;
    /// The position that the step says its first answer leads to, for the tests. It may be null.
    StatePtr leaves{};

    /// The state after the first answer and the replies.
    [[nodiscard]] StatePtr end() const;
};

struct Lesson {
    /// The progress file uses it. No other lesson or ending of the course has the same.
    std::string id;
    std::string title{};
    std::vector<LessonStep> steps{};
};

/// A position to play out against the computer.
struct Ending {
    std::string id;
    std::string title{};
    std::string text{};
    StatePtr start{};
    /// What best play brings the side to move.
    Verdict goal = Verdict::Win;
};

/// All that is taught of one kind of game.
struct Course {
    std::vector<Lesson> lessons{};
    std::vector<Ending> endings{};
};

}  // namespace parlor::app
