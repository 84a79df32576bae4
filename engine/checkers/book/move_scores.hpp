#pragma once

#include <optional>
#include <stop_token>

#include "engine/checkers/book.hpp"

namespace parlor::checkers {

/// A score for every legal move, of which there must be one, from a search of about `nodes`. It
/// depends on nothing else. Empty if the search was stopped.
[[nodiscard]] std::optional<Book::Choices> score_every_move(const Position& position,
                                                            std::uint64_t nodes,
                                                            const std::stop_token& stop);

}  // namespace parlor::checkers
