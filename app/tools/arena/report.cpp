#include "app/tools/arena/report.hpp"

#include "app/console/printable.hpp"
#include "app/console/progress_line.hpp"
#include "app/storage/json.hpp"

namespace parlor::app {
namespace {

std::string tally_text(const Standing& standing) {
    return fmt::format("+{} ={} -{}", standing.wins, standing.draws, standing.losses);
}

std::string forfeits_text(int forfeits) {
    return forfeits == 0 ? "" : fmt::format("  (forfeited {})", forfeits);
}

}  // namespace

std::string report_text(const Series& series, const Standing& standing,
                        const std::optional<std::filesystem::path>& folder) {
    const Estimate score = standing.score;
    const Estimate elo = standing.elo();
    return fmt::format("A      {}{}\n", printable(series.entrants[0].name),
                       forfeits_text(standing.losses_by_forfeit)) +
           fmt::format("B      {}{}\n", printable(series.entrants[1].name),
                       forfeits_text(standing.wins_by_forfeit)) +
           fmt::format("Games  {} of {}: A won {}, drew {} and lost {}\n", standing.games(),
                       series.entry->info().title, standing.wins, standing.draws, standing.losses) +
           fmt::format("Score  {:.1f}% for A (95% interval {:.1f}% to {:.1f}%)\n",
                       100 * score.value, 100 * score.low, 100 * score.high) +
           fmt::format("Elo    {:+.0f} for A (95% interval {:+.0f} to {:+.0f})\n", elo.value,
                       elo.low, elo.high) +
           (folder ? fmt::format("Saved  {}\n", printable(folder->string())) : "");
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
