#pragma once

#include <optional>
#include <vector>

#include "engine/draughts/moves.hpp"
#include "render/views/checkers/engine_names.hpp"

// How a piece travels over the board. Each position here is the one before the move.
namespace parlor::render::views::checkers {

/// Every path by which a person may make a move. Between two pieces on one line, a flying king may
/// land on any square.
[[nodiscard]] std::vector<Path> all_paths_of(const Position& position, const Route& route);

[[nodiscard]] bool begins_with(const Path& path, const Path& start);

/// The other side's pieces between two squares. Empty unless the squares share a diagonal.
[[nodiscard]] SquareSet jumped_between(const Position& position, Square from, Square to);

/// After how many hops a man on this path becomes a king, under rules that crown it in passing.
[[nodiscard]] std::optional<std::size_t> hops_to_crown(const Position& position, const Path& path);

}  // namespace parlor::render::views::checkers
