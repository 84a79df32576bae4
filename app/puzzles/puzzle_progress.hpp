#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/storage/shared_file.hpp"

namespace parlor::app {

/// A move of the person's that a review graded as a mistake.
struct Mistake {
    StatePtr state;
    Move played;
    Move better;
    /// May be empty.
    std::string explanation{};
};

/// What is kept of one game's puzzles. docs/puzzles.md describes the file.
struct PuzzleProgress {
    static constexpr std::size_t most_mistakes = 500;

    /// The positions' texts, which stay the same when puzzles are added or dropped.
    std::set<std::string> solved{};
    /// The oldest first.
    std::vector<Mistake> mistakes{};
    /// The set in which a puzzle was last solved.
    std::string set{};

    /// A position is kept once. Beyond `most_mistakes`, the oldest is dropped.
    void add(const Mistake& mistake);
};

[[nodiscard]] std::string to_json(const PuzzleProgress& progress);
/// Throws an InputError that says what is wrong.
[[nodiscard]] PuzzleProgress progress_from_json(std::string_view text, const Game& game);

/// Where the progress in one kind of game is kept. All windows share it.
class ProgressFile {
public:
    using Change = std::function<void(PuzzleProgress&)>;

    ProgressFile(const std::filesystem::path& data_folder, const GameKind& kind);

    [[nodiscard]] PuzzleProgress load(const Warn& warn) const;
    /// Applies `change` to what the file holds now, while other windows wait, so that none loses
    /// another's progress. Throws InputError if it cannot be written.
    void update(const Change& change, const Warn& warn) const;

private:
    SharedFile file_;
    const Game* game_;
};

}  // namespace parlor::app
