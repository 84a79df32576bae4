#include "app/tools/arena/report.hpp"

#include "app/console/printable.hpp"
#include "app/console/progress_line.hpp"
#include "app/storage/json.hpp"

namespace parlor::app {
namespace {

std::string tally_text(const Standing& standing) {
    return fmt::format("+{} ={} -{}", standing.wins, standing.draws, standing.losses);
}

std::string entrant_text(const Entrant& entrant, int forfeits) {
    return forfeits == 0 ? printable(entrant.name)
                         : tr("{name}  (forfeited {games})",
                              {{"name", printable(entrant.name)}, {"games", forfeits}});
}

std::string interval_text(const std::string& value, const std::string& low,
                          const std::string& high) {
    return tr("{value} for A (95% interval {low} to {high})",
              {{"value", value}, {"low", low}, {"high", high}});
}

}  // namespace

std::string report_row(std::string_view label, std::string_view text) {
    return fmt::format("{:<6} {}\n", label, text);
}

std::string report_text(const Series& series, const Standing& standing,
                        const std::optional<std::filesystem::path>& folder) {
    const Estimate score = standing.score;
    const Estimate elo = standing.elo();
    const auto percent = [](double share) { return fmt::format("{:.1f}%", 100 * share); };
    const auto points = [](double lead) { return fmt::format("{:+.0f}", lead); };
    return report_row("A", entrant_text(series.entrants[0], standing.losses_by_forfeit)) +
           report_row("B", entrant_text(series.entrants[1], standing.wins_by_forfeit)) +
           report_row(
               tr("Games"),
               tr("{games} of {game}: A won {wins}, drew {draws} and lost {losses}",
                  {{"games", standing.games()},
                   {"game",
                    GameKind{*series.entry, series.openings.front().state().options()}.title()},
                   {"wins", standing.wins},
                   {"draws", standing.draws},
                   {"losses", standing.losses}})) +
           report_row(tr("Score"), interval_text(percent(score.value), percent(score.low),
                                                 percent(score.high))) +
           report_row(tr("Elo"),
                      interval_text(points(elo.value), points(elo.low), points(elo.high))) +
           (folder ? report_row(tr("Saved"), printable(folder->string())) : "");
}

std::string report_json(const Series& series, const Standing& standing,
                        const std::optional<std::filesystem::path>& folder) {
    // JSON has no infinity, so an unbounded Elo comes out as null.
    const Estimate elo = standing.elo();
    return to_text(Json{{"game", series.entry->info().name},
                        {"options", series.openings.front().state().options()},
                        {"a", series.entrants[0].name},
                        {"b", series.entrants[1].name},
                        {"seed", std::to_string(series.seed)},
                        {"games", standing.games()},
                        {"wins", standing.wins},
                        {"draws", standing.draws},
                        {"losses", standing.losses},
                        {"forfeits_by_a", standing.losses_by_forfeit},
                        {"forfeits_by_b", standing.wins_by_forfeit},
                        {"score", standing.score.value},
                        {"score_interval", {standing.score.low, standing.score.high}},
                        {"elo", elo.value},
                        {"elo_interval", {elo.low, elo.high}},
                        {"folder", folder ? Json(folder->string()) : Json(nullptr)}});
}

std::string progress_text(const Standing& standing, std::size_t games) {
    const double done = standing.games() / static_cast<double>(games);
    return fmt::format("{} {}/{}  {}  {:.1f}%", progress_bar(done), standing.games(), games,
                       tally_text(standing), 100 * standing.score.value);
}

}  // namespace parlor::app
