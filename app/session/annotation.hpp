#pragma once

#include "app/session/record.hpp"

// A record as a written game, and the way back. What is written about a played game stays in that
// game's record, so that one game has one place in the library.
namespace parlor::app {

/// The game as it is saved or copied. It is the study, or else the moves up to the present one with
/// their notes, and tags for the event, date and players.
[[nodiscard]] Transcript transcript_of(const Record& record);

/// The same, with any moves that were tried in study after the present one.
[[nodiscard]] Transcript transcript_to_study(const Record& record);

/// Takes over what was written in a study of the record, the people's names included. The moves
/// that were played stay as they are.
void annotate(Record& record, Transcript transcript);

/// Drops any result that only a tag held, such as "0-0".
void set_result(Transcript& transcript, std::optional<Outcome> result);

/// A study begun now. Its match stands at the end of the main line, concluded by any result.
[[nodiscard]] Record record_of(const CatalogEntry& entry, Transcript transcript);

}  // namespace parlor::app
