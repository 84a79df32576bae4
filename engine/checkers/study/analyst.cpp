#include "engine/checkers/study/analyst.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/checkers/book/own_book.hpp"
#include "engine/checkers/search/parallel_lines.hpp"
#include "engine/checkers/study/backward_review.hpp"
#include "engine/checkers/study/explanation.hpp"
#include "engine/checkers/study/hint_reason.hpp"
#include "engine/checkers/study/result_model.hpp"
#include "engine/checkers/study/study_root.hpp"
#include "engine/checkers/study/study_search.hpp"
#include "engine/core/translation.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::checkers {
namespace {

Chances chances_by(const Match& match, const Decision& line) {
    return chances_with(match.state(), match.state().turn().seat, line.win_chance);
}

/// The best move, then the best of the rest, and so on. Empty if the budget ran out.
std::vector<Decision> best_lines(Search& search, const Root& root, RouteList routes,
                                 std::size_t count, int depth, const EndgameTables& tables) {
    std::vector<Decision> lines;
    while (lines.size() < count && !routes.empty()) {
        const auto line = search.best_of(routes, depth);
        if (!line) {
            return {};
        }
        lines.push_back(with_verdict(root, *line, tables));
        routes = without(routes, to_route(line->move));
    }
    std::ranges::stable_sort(lines, std::greater{}, &Decision::score);
    return lines;
}

std::vector<Decision> ranked_with_verdicts(const Root& root, std::vector<Decision> lines,
                                           const EndgameTables& tables) {
    for (Decision& line : lines) {
        line = with_verdict(root, line, tables);
    }
    std::ranges::stable_sort(lines, std::greater{}, &Decision::score);
    return lines;
}

bool is_played_to_the_end(const Decision& line) {
    return is_decisive(line.score) ? win_score - std::abs(line.score) < line.depth
                                   : line.is_known && line.score == 0;
}

class CheckersAnalyst final : public Analyst {
public:
    explicit CheckersAnalyst(std::shared_ptr<const EndgameTables> tables)
        : tables_{std::move(tables)} {}

    void deepen(const Match& match, std::size_t count, const std::stop_token& stop,
                const Report& report) override {
        if (const auto result = final_chances(match)) {
            report({*result});
            return;
        }
        const Root root = root_for_study(match);
        RouteList routes = legal_routes(root.position);
        Budget budget{{.time = allowance().time}, stop};
        ThreadState thread_state{.tables = tables_or_default(tables_)};
        // Clearing a large table would hold up the first answers, so those use a small one.
        constexpr std::array<std::pair<std::size_t, int>, 2> tables_and_depths{
            {{1U << 14U, 10}, {1U << 22U, max_ply / 2}}};
        int depth = 1;
        for (const auto& [entries, last_depth] : tables_and_depths) {
            SearchTable table{entries};
            Search search{root, thread_state, table, budget};
            for (; depth <= last_depth; ++depth) {
                const Limits left{.time = allowance().time - budget.elapsed(),
                                  .threads = allowance().threads};
                const std::vector<Decision> lines =
                    left.threads > 1
                        ? ranked_with_verdicts(root,
                                               lines_in_parallel(root, routes, count, depth, table,
                                                                 thread_state.tables, left, stop),
                                               *thread_state.tables)
                        : best_lines(search, root, routes, count, depth, *thread_state.tables);
                if (lines.empty()) {
                    return;
                }
                report({chances_by(match, lines.front()), lines});
                if (std::ranges::all_of(lines, is_played_to_the_end)) {
                    return;
                }
                for (std::size_t rank = 0; rank < lines.size(); ++rank) {
                    std::swap(routes[rank], *std::ranges::find(routes, to_route(lines[rank].move)));
                }
            }
        }
    }

    [[nodiscard]] std::string score_text(const Decision& line) const override {
        if (is_decisive(line.score)) {
            const int moves = (win_score - std::abs(line.score) + 1) / 2;
            return line.score > 0 ? tr("win in {moves}", {{"moves", moves}})
                                  : tr("loss in {moves}", {{"moves", moves}});
        }
        if (is_certain(line.score)) {
            return line.score > 0 ? tr("won") : tr("lost");
        }
        if (line.is_known) {
            return tr("drawn");
        }
        const double men = static_cast<double>(line.score) / man_value;
        return line.score == 0 ? "0.00" : fmt::format("{:+.2f}", men);
    }

    [[nodiscard]] Comparison compare(const Match& match, Move move, Effort effort,
                                     const std::stop_token& stop) override {
        constexpr std::uint64_t nodes_per_effort = 5'000;
        const Root root = root_for_study(match);
        const auto tables = tables_or_default(tables_);
        StudySearch study_search{effort * nodes_per_effort, stop, tables};
        Decision best = with_verdict(root, study_search.best(root), *tables);
        const Decision played =
            best.move == move
                ? best
                : with_verdict(root, study_search.judge(root, to_route(move), best.depth), *tables);
        // A sound move of the book is a matter of taste, or was imposed as an opening.
        if (played.score >= best.score ||
            book_in_use()->stays_in_sound_line(root.position, to_route(move))) {
            best = played;
        }
        return {chances_by(match, best), chances_by(match, played), best, played};
    }

    [[nodiscard]] std::string explain(const Match& match, const Comparison& comparison,
                                      const std::stop_token& stop) override {
        return explain_mistake(position_of(match.state()), comparison.played, comparison.best,
                               stop);
    }

    [[nodiscard]] std::string justify(const Match& match, std::span<const Move> line,
                                      const std::stop_token& stop) override {
        return reason_for_hint(root_for_study(match), line, tables_or_default(tables_), stop);
    }

    [[nodiscard]] double draw_chance(const State& state, const Decision& line) const override {
        return line.is_known && line.score == 0
                   ? 1
                   : ResultModel::of(position_of(state).variant.rule_set)
                         .chances(line.score)
                         .draw();
    }

    [[nodiscard]] Review review(const Match& match, const ReviewRequest& request) override {
        return review_backwards(match, request, tables_or_default(tables_));
    }

private:
    /// Null for the default.
    std::shared_ptr<const EndgameTables> tables_;
};

}  // namespace

std::unique_ptr<Analyst> make_analyst() {
    return make_analyst_with(nullptr);
}

std::unique_ptr<Analyst> make_analyst_with(std::shared_ptr<const EndgameTables> tables) {
    return std::make_unique<CheckersAnalyst>(std::move(tables));
}

}  // namespace parlor::checkers
