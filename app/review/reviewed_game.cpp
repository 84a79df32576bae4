#include "app/review/reviewed_game.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/review/review_notes.hpp"
#include "app/session/annotation.hpp"
#include "app/session/numbering.hpp"
#include "app/session/people.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {

ReviewedGame::ReviewedGame(Record record, const ReviewRequest& request)
    : record_{std::move(record)},
      transcript_{transcript_of(record_)},
      match_{transcript_.match_at(MoveTree::root)},
      names_{names_of(record_.players(), match_.state())},
      review_{record_.entry->make_analyst()->review(match_, request)} {}

std::vector<std::string> ReviewedGame::report(std::size_t number) const {
    std::vector<std::string> players;
    while (players.size() < names_.seats.size()) {
        players.push_back(names_[seat_at(players.size())]);
    }
    std::vector<std::string> lines{
        tr("Game {number}: {players}",
           {{"number", number}, {"players", fmt::format("{}", fmt::join(players, " – "))}})};
    for (std::size_t ply = 0; ply < review_.moves.size(); ++ply) {
        if (const MoveReview& move = review_.moves[ply]; move.better) {
            lines.push_back(
                fmt::format("  {}. {}{}  {}. {}", move_number(match_, ply),
                            match_.state_at(ply)->move_text(match_.move_at(ply)),
                            grade_mark(move.grade), verdict_on(review_, ply),
                            remarks_on(move, match_, ply, record_.entry->narrator(), names_)));
        }
    }
    const std::string summary = summary_of(review_, match_, names_);
    for (const std::string_view line : split(summary, '\n')) {
        lines.push_back(fmt::format("  {}", line));
    }
    return lines;
}

Json ReviewedGame::json() const {
    constexpr std::array grades{"sound", "inaccuracy", "mistake", "blunder"};
    const auto to_four_places = [](double chance) { return std::round(chance * 1e4) / 1e4; };
    Json json{{"turning_point", review_.turning_point ? Json(*review_.turning_point + 1) : Json()},
              {"moves", Json::array()}};
    for (std::size_t ply = 0; ply < review_.moves.size(); ++ply) {
        const MoveReview& move = review_.moves[ply];
        const State& before = *match_.state_at(ply);
        Json entry{{"ply", ply + 1},
                   {"move", before.move_text(match_.move_at(ply))},
                   {"grade", grades.at(static_cast<std::size_t>(move.grade))},
                   {"chance", to_four_places(move.after.front())},
                   {"draw", to_four_places(move.draw_after)}};
        if (move.better) {
            entry["better"] = before.move_text(move.better->move);
            entry["reason"] = move.explanation;
        }
        json["moves"].push_back(std::move(entry));
    }
    return json;
}

Record ReviewedGame::annotated() const {
    Transcript transcript = transcript_;
    ReviewNotes{review_, match_, record_.entry->narrator(), names_}.write_all(transcript.tree);
    Record record = record_;
    annotate(record, std::move(transcript));
    return record;
}

}  // namespace parlor::app
