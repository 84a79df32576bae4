#include "app/tools/arena/report.hpp"

#include <algorithm>

#include <fmt/ranges.h>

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

std::string verdict_of_test(const SequentialTest& test) {
    const std::string elo0 = fmt::format("{:+g}", test.hypotheses().elo0);
    const std::string elo1 = fmt::format("{:+g}", test.hypotheses().elo1);
    switch (test.accepted()) {
        case SequentialTest::Accepted::Elo1:
            return tr("Passed: A's lead is {elo1} Elo rather than {elo0}",
                      {{"elo0", elo0}, {"elo1", elo1}});
        case SequentialTest::Accepted::Elo0:
            return tr("Failed: A's lead is {elo0} Elo rather than {elo1}",
                      {{"elo0", elo0}, {"elo1", elo1}});
        default:
            return tr("Undecided between a lead of {elo0} and {elo1} Elo for A",
                      {{"elo0", elo0}, {"elo1", elo1}});
    }
}

std::string rows_of_test(const SequentialTest& test) {
    const auto figure = [](double ratio) { return fmt::format("{:+.2f}", ratio); };
    return report_row(tr("Pairs"),
                      tr("{counts} with 0, 0.5, 1, 1.5 and 2 points for A",
                         {{"counts", fmt::format("{}", fmt::join(test.counts(), ", "))}})) +
           report_row("LLR", tr("{ratio} (bounds {low} and {high})",
                                {{"ratio", figure(test.ratio())},
                                 {"low", figure(test.hypotheses().lower_bound())},
                                 {"high", figure(test.hypotheses().upper_bound())}})) +
           report_row(tr("Test"), verdict_of_test(test));
}

Json json_of_test(const SequentialTest& test) {
    constexpr std::array results{"undecided", "failed", "passed"};
    const Hypotheses& hypotheses = test.hypotheses();
    return {{"elo0", hypotheses.elo0},
            {"elo1", hypotheses.elo1},
            {"alpha", hypotheses.alpha},
            {"beta", hypotheses.beta},
            {"pairs", test.counts()},
            {"llr", test.ratio()},
            {"llr_bounds", {hypotheses.lower_bound(), hypotheses.upper_bound()}},
            {"result", results.at(static_cast<std::size_t>(test.accepted()))}};
}

}  // namespace

std::string report_row(std::string_view label, std::string_view text) {
    return fmt::format("{:<6} {}\n", label, text);
}

std::string report_text(const Series& series, const Standing& standing,
                        const std::optional<std::filesystem::path>& folder,
                        const SequentialTest* test) {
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
           (test != nullptr ? rows_of_test(*test) : "") +
           (folder ? report_row(tr("Saved"), printable(folder->string())) : "");
}

std::string report_json(const Series& series, const Standing& standing,
                        const std::optional<std::filesystem::path>& folder,
                        const SequentialTest* test) {
    // JSON has no infinity, so an unbounded Elo comes out as null.
    const Estimate elo = standing.elo();
    Json json{{"game", series.entry->info().name},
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
              {"folder", folder ? Json(folder->string()) : Json(nullptr)}};
    if (test != nullptr) {
        json["sprt"] = json_of_test(*test);
    }
    return to_text(json);
}

std::string progress_text(const Standing& standing, std::size_t games, const SequentialTest* test) {
    double done = standing.games() / static_cast<double>(games);
    std::string ratio;
    if (test != nullptr) {
        done = std::min(1.0, std::max({done, test->ratio() / test->hypotheses().lower_bound(),
                                       test->ratio() / test->hypotheses().upper_bound()}));
        ratio = fmt::format("  LLR {:+.2f}", test->ratio());
    }
    return fmt::format("{} {}/{}  {}  {:.1f}%{}", progress_bar(done), standing.games(), games,
                       tally_text(standing), 100 * standing.score.value, ratio);
}

}  // namespace parlor::app
