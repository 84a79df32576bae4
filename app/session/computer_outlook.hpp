#pragma once

#include <cstdint>
#include <optional>

#include "app/session/record.hpp"

namespace parlor::app {

/// Follows what the computer thinks of its moves against one person, in a game that can be drawn by
/// agreement, to tell when playing on would only waste their time.
class ComputerOutlook {
public:
    enum class Offer : std::uint8_t { Draw, Resignation };

    /// The computer is about to play this in the record's game.
    void note(const Record& record, const Decision& decision);

    /// It stands for as long as the outlook does, so the person may simply play on.
    [[nodiscard]] std::optional<Offer> offer() const;

private:
    /// Both count the computer's latest moves in a row.
    int dead_moves_ = 0;
    int hopeless_moves_ = 0;
};

}  // namespace parlor::app
