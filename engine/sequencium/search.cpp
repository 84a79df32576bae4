#include "engine/sequencium/search.hpp"

#include "engine/sequencium/evaluation.hpp"

namespace parlor::sequencium {
namespace {

constexpr SearchWindow whole_window{-infinite_score, infinite_score};

/// Evaluating every move before trying any pays only where the search is at least this large.
constexpr int large_depth = 3;
constexpr int large_dispute = 12;

/// After this many moves, the rest get a look that is shallower by `late_reduction`.
constexpr std::size_t early_moves = 3;
constexpr int late_reduction = 2;

/// Whether the position looks the same in a mirror along the diagonal between the two 1s.
template <typename Set>
bool is_symmetric(const BasicPosition<Set>& position) {
    const Lattice<Set>& lattice = position.lattice();
    if (lattice.extent().width != lattice.extent().height) {
        return false;
    }
    for (const Seat side : sides) {
        for (const Index cell : position.cells(side)) {
            const Index image = lattice.index({lattice.cell(cell).y, lattice.cell(cell).x});
            if (!position.cells(side).contains(image) ||
                position.value(image) != position.value(cell)) {
                return false;
            }
        }
    }
    return true;
}

/// The contest's choices, without those that mirror another.
template <typename Set>
Set distinct_choices(const Contest<Set>& contest) {
    Set cells = contest.choices();
    if (is_symmetric(contest.position())) {
        for (const Index index : cells& contest.disputed()) {
            if (const Cell cell = contest.position().lattice().cell(index); cell.x < cell.y) {
                cells -= Set::of(index);
            }
        }
    }
    return cells;
}

}  // namespace

template <typename Set>
Search<Set>::Search(const BasicPosition<Set>& root, std::uint64_t retry_limit,
                    TranspositionTable& table, Budget& budget)
    : table_{table},
      budget_{budget},
      chains_{root.lattice(), retry_limit, budget},
      root_{root, chains_} {}

template <typename Set>
Decision Search<Set>::deepen(int last_depth, std::uint64_t seed, const Report& report) {
    Choices choices = weighed_choices(root_, root_.choices());
    Random{seed}.shuffle(choices);
    std::ranges::stable_sort(choices, std::greater{}, &Choice::score);

    Decision decision = decision_for(choices[0], 0);
    for (int depth = 1; depth <= std::min(last_depth, full_depth - 1); ++depth) {
        const std::uint64_t estimates_before = estimates_;
        const Choice best = search_choices(root_, choices, depth, whole_window);
        // Even an unfinished round is worth having once it has scored the last round's best move.
        if (best.score > -infinite_score) {
            decision = decision_for(best, depth);
            if (report) {
                report(decision);
            }
        }
        if (budget_.exhausted() || estimates_ == estimates_before) {
            break;
        }
        for (Choice& choice : choices) {
            choice.score = choice.cell == best.cell ? infinite_score + depth : choice.score;
        }
    }
    decision.nodes = budget_.nodes();
    decision.elapsed = budget_.elapsed();
    return decision;
}

template <typename Set>
int Search<Set>::score_of(Index cell, int depth) {
    // A contest takes every spare move to be the best one, so this move gets a contest of its own.
    BasicPosition<Set> next = root_.position();
    next.play(next.best_entry(cell));
    return search_child(root_, {next, chains_}, depth - 1, whole_window);
}

template <typename Set>
std::optional<Proof> Search<Set>::prove() {
    Choices choices = weighed_choices(root_, distinct_choices(root_));
    Choice best = search_choices(root_, choices, full_depth, {-1, 0});
    Verdict verdict = best.score < 0 ? Verdict::Loss : Verdict::Draw;
    if (verdict == Verdict::Draw) {
        const Choice winning = search_choices(root_, choices, full_depth, {0, 1});
        if (winning.score > 0) {
            best = winning;
            verdict = Verdict::Win;
        }
    }
    const Entry entry = entry_for(root_, best.cell);
    if (budget_.exhausted()) {
        return std::nullopt;
    }
    return Proof{verdict, to_move(entry)};
}

template <typename Set>
int Search<Set>::search(const Contest<Set>& contest, int depth, SearchWindow window) {
    budget_.spend();

    // 1. The bounds on each side's chain may answer already. They meet once the board has split.
    const Seat mover = contest.mover();
    const Seat rival = opponent(mover);
    const BySide<int> ceilings = contest.ceilings();
    const int assured =
        std::max(contest.secured(mover), contest.top_offer(mover, contest.disputed()));
    const int worst = certain_score(assured - ceilings[rival]);
    const int best = certain_score(ceilings[mover] - contest.secured(rival));
    if (worst >= window.beta || worst == best) {
        return worst;
    }
    if (best <= window.alpha) {
        return best;
    }

    // 2. At the horizon, estimate.
    if (depth <= 0) {
        ++estimates_;
        return std::clamp(evaluate(contest), worst, best);
    }

    // 3. An earlier search may answer, or at least suggest a move.
    const std::uint64_t key = contest.hash();
    const auto known = table_.find(key);
    if (known && known->depth >= depth && window.is_settled_by(known->score, known->bound)) {
        estimates_ += known->depth < full_depth ? 1U : 0U;
        return known->score;
    }

    // 4. Try the moves, the most promising first.
    const std::uint64_t estimates_before = estimates_;
    const Set cells = distinct_choices(contest);
    const bool is_large = depth >= large_depth && contest.disputed().size() >= large_dispute;
    Choices choices = is_large ? weighed_choices(contest, cells) : guessed_choices(contest, cells);
    for (Choice& choice : choices) {
        choice.score = known && choice.cell == known->move ? infinite_score : choice.score;
    }
    const Choice chosen = search_choices(contest, choices, depth, window);
    if (!budget_.exhausted()) {
        // Of exact results, the table keeps those with the most cells, which cost the most.
        const bool is_exact = estimates_ == estimates_before;
        const int worth = is_exact ? full_depth + contest.disputed().size() : depth;
        table_.store(
            key, {static_cast<std::int16_t>(chosen.score), static_cast<std::uint16_t>(chosen.cell),
                  static_cast<std::int16_t>(worth), window.bound_on(chosen.score)});
    }
    return chosen.score;
}

template <typename Set>
int Search<Set>::search_child(const Contest<Set>& contest, const Contest<Set>& child, int depth,
                              SearchWindow window) {
    return child.mover() == contest.mover() ? search(child, depth, window)
                                            : -search(child, depth, window.negated());
}

template <typename Set>
auto Search<Set>::search_choices(const Contest<Set>& contest, Choices& choices, int depth,
                                 SearchWindow window) -> Choice {
    const bool is_proof = depth == full_depth;
    const int next_depth = is_proof ? depth : depth - 1;
    Choice best{choices[0].cell, -infinite_score};
    for (std::size_t tried = 0; tried < choices.size() && best.score < window.beta; ++tried) {
        std::swap(choices[tried],
                  *std::ranges::max_element(&choices[tried], choices.end(), {}, &Choice::score));
        Contest<Set> child = contest.after(choices[tried].cell, chains_);
        if (is_proof) {
            child.forget_margin();
        }
        int score = infinite_score;
        // A late move is seldom the best, so a shallow look is enough unless it surprises.
        if (tried >= early_moves && depth > late_reduction && !is_proof) {
            score = search_child(contest, child, next_depth - late_reduction, window.null());
        }
        if (score > window.alpha && tried > 0 && window.beta > window.alpha + 1) {
            score = search_child(contest, child, next_depth, window.null());
        }
        if (score > window.alpha) {
            score = search_child(contest, child, next_depth, window);
        }
        if (budget_.exhausted()) {
            break;
        }
        if (score > best.score) {
            best = {choices[tried].cell, score};
            window.alpha = std::max(window.alpha, score);
        }
    }
    return best;
}

template <typename Set>
auto Search<Set>::weighed_choices(const Contest<Set>& contest, Set cells) -> Choices {
    Choices choices;
    for (const Index cell : cells) {
        budget_.spend();
        const Contest<Set> child = contest.after(cell, chains_);
        choices.push_back(
            {cell, child.mover() == contest.mover() ? evaluate(child) : -evaluate(child)});
    }
    return choices;
}

template <typename Set>
auto Search<Set>::guessed_choices(const Contest<Set>& contest, Set cells) -> Choices {
    const BasicPosition<Set>& position = contest.position();
    Choices choices;
    for (const Index cell : cells) {
        // Grow a high chain, block a high chain, and keep to open ground.
        const int merit = 4 * position.offer(contest.mover(), cell) +
                          3 * position.offer(opponent(contest.mover()), cell) +
                          (position.lattice().around(cell) & contest.disputed()).size();
        choices.push_back({cell, contest.disputed().contains(cell) ? merit : 0});
    }
    return choices;
}

template <typename Set>
Decision Search<Set>::decision_for(Choice choice, int depth) {
    Decision decision{
        .move = to_move(entry_for(root_, choice.cell)),
        .score = lead_of(choice.score),
        .win_chance = win_chance_of(choice.score, root_.position().empty_cells().size()),
        .depth = depth,
        .nodes = budget_.nodes(),
        .elapsed = budget_.elapsed()};
    Contest<Set> contest = root_;
    for (Index cell = choice.cell;;) {
        const Entry entry = entry_for(contest, cell);
        decision.line.push_back(to_move(entry));
        contest = contest.after(contest.position().lattice().index(entry.cell), chains_);
        const auto known = table_.find(contest.hash());
        if (static_cast<int>(decision.line.size()) >= depth || !known ||
            !contest.choices().contains(known->move)) {
            break;
        }
        cell = known->move;
    }
    return decision;
}

template <typename Set>
Entry Search<Set>::entry_for(const Contest<Set>& contest, Index cell) {
    const BasicPosition<Set>& position = contest.position();
    if (!contest.disputed().contains(cell)) {
        const Set own = reach(position, contest.mover()) - contest.disputed();
        cell = chains_.best(position, contest.mover(), own, 0).first;
    }
    return position.best_entry(cell);
}

template class Search<SmallSet>;
template class Search<LargeSet>;

}  // namespace parlor::sequencium
