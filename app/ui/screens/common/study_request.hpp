#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "app/export/game_export.hpp"
#include "app/session/annotation.hpp"
#include "app/ui/screens/common/autosaver.hpp"
#include "engine/core/collection.hpp"

namespace parlor::app::ui {

enum class StudyTool : std::uint8_t { Moves, Analysis, Review, Games, Openings };

/// What to study, and how to begin.
struct StudyRequest {
    Transcript transcript;
    std::size_t ply = 0;
    StudyTool tool = StudyTool::Moves;
    /// The seats that the person played, whose mistakes become puzzles.
    std::vector<Seat> own_seats{};
    /// What the game was read from. A collection's games are there to choose from, and its only
    /// game is opened at once.
    Document document{};
    /// Reads that text again, with what is given here changed. Empty if there is no such text.
    std::function<void(const ReadingChoices&)> reopen{};
    /// Saves each edit with the game, if that is in the library already.
    KeepEdits keep{};
    /// By default the board is turned for the person who played.
    std::optional<bool> is_flipped{};

    [[nodiscard]] static StudyRequest of(const Record& record, StudyTool tool = StudyTool::Moves,
                                         std::size_t ply = 0) {
        StudyRequest request{transcript_to_study(record), ply, tool};
        for (std::size_t seat = 0; seat < record.seats.size() && !record.study; ++seat) {
            if (is_person(record.seats[seat])) {
                request.own_seats.push_back(seat_at(seat));
            }
        }
        return request;
    }
};

}  // namespace parlor::app::ui
