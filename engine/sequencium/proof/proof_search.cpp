#include "engine/sequencium/proof/proof_search.hpp"

#include <limits>

#include "engine/sequencium/proof/evident_winner.hpp"
#include "engine/sequencium/proof/move_merit.hpp"

namespace parlor::sequencium {
namespace {

// These are numbers of disputed cells.
/// From here on, it pays to make every move before choosing one to search.
constexpr int least_weighed_size = 13;
/// From here on, a position is worth sharing out among threads.
constexpr int least_shared_size = 15;

constexpr int lowest_merit = std::numeric_limits<int>::min();
constexpr std::uint64_t positions_between_reports = 1U << 15U;

/// The part of the whole proof that one position stands for.
struct ProofShare {
    double before = 0;
    double size = 1;

    /// The favoured side should need only one move, and its opponent must try them all.
    [[nodiscard]] ProofShare of_move(bool is_favoured, std::size_t tried, std::size_t moves) const {
        const double each = size / static_cast<double>(moves);
        return is_favoured ? *this : ProofShare{before + each * static_cast<double>(tried), each};
    }
};

template <typename Set>
class ProofSearch {
public:
    ProofSearch(const BasicPosition<Set>& root, ProofTable& table, Budget& budget,
                const ProofThread& thread)
        : root_{root},
          board_{root},
          table_{table},
          budget_{budget},
          thread_{thread},
          chains_{root.lattice(), std::numeric_limits<std::uint64_t>::max(), budget},
          plies_(static_cast<std::size_t>(root.empty_cells().size()) + 2) {}

    [[nodiscard]] std::optional<Proof> prove() {
        Verdict verdict = Verdict::Loss;
        Index cell = root_.frontier(root_.mover()).first();
        if (const auto drawing = winning_cell(root_.mover(), {0, 0.5})) {
            const auto winning = winning_cell(opponent(root_.mover()), {0.5, 0.5});
            verdict = winning ? Verdict::Win : Verdict::Draw;
            cell = winning.value_or(*drawing);
        }
        if (budget_.exhausted()) {
            return std::nullopt;
        }
        return Proof{verdict, to_move(root_.best_entry(cell))};
    }

private:
    struct Candidate {
        Index cell = 0;
        int merit = 0;
        /// Known only where every move has been made.
        ProofKey key{};
        bool has_same_mover = false;
    };

    struct Ply {
        ProofPosition<Set> position;
        std::vector<Candidate> candidates;
    };

    /// A reduced position does not say which spare move keeps to the secured chain, so the first
    /// move is made on the real one.
    std::optional<Index> winning_cell(Seat favoured, ProofShare share) {
        const Seat mover = root_.mover();
        const auto make_move = [&](Index cell) {
            BasicPosition<Set> next = root_;
            next.play(next.best_entry(cell));
            plies_[1].position.assign(next, favoured, board_, chains_);
        };
        plies_[0].position.assign(root_, favoured, board_, chains_);
        const MoveMerit<Set> merit{plies_[0].position, board_};
        std::vector<Candidate> candidates;
        for (const Index cell : root_.frontier(mover)) {
            make_move(cell);
            candidates.push_back({cell, merit.with_result(cell, plies_[1].position)});
        }
        std::ranges::stable_sort(candidates, std::greater{}, &Candidate::merit);
        for (std::size_t tried = 0; tried < candidates.size() && !budget_.exhausted(); ++tried) {
            make_move(candidates[tried].cell);
            if (winner_at(1, share.of_move(mover == favoured, tried, candidates.size())) == mover) {
                return candidates[tried].cell;
            }
        }
        return std::nullopt;
    }

    /// Once the budget has run out, the answer means nothing.
    Seat winner_at(std::size_t ply, ProofShare share) {
        const ProofPosition<Set>& position = plies_[ply].position;
        if (const auto winner = evident_winner(position, board_)) {
            return *winner;
        }
        const ProofKey key = proof_key(position, board_);
        table_.prefetch(key);
        const bool is_large = position.disputed().size() >= least_weighed_size;
        if (!is_large) {
            // This hides the wait for the table's entry.
            list_at_a_glance(ply);
        }
        std::optional<bool> mover_wins = table_.find(key);
        if (!mover_wins) {
            const std::uint64_t nodes_before = budget_.nodes();
            mover_wins = is_large ? search_large(ply, key, share) : search_small(ply, share);
            if (!budget_.exhausted()) {
                table_.store({key, *mover_wins}, budget_.nodes() - nodes_before);
            }
        }
        return *mover_wins ? position.mover() : opponent(position.mover());
    }

    /// Whether the mover wins by one of the moves that are listed.
    bool search_small(std::size_t ply, ProofShare share) {
        std::vector<Candidate>& candidates = plies_[ply].candidates;
        for (auto next = candidates.begin(); next != candidates.end() && !budget_.exhausted();
             ++next) {
            std::iter_swap(next,
                           std::ranges::max_element(next, candidates.end(), {}, &Candidate::merit));
            play(ply, next->cell);
            if (winner_at(ply + 1, share) == plies_[ply].position.mover()) {
                return true;
            }
        }
        return false;
    }

    bool search_large(std::size_t ply, ProofKey key, ProofShare share) {
        report(share);
        if (list_unless_won(ply)) {
            return true;
        }
        const ProofPosition<Set>& position = plies_[ply].position;
        std::vector<Candidate>& candidates = plies_[ply].candidates;
        const bool is_favoured = position.mover() == position.favoured();
        const bool is_shared =
            thread_.busy != nullptr && position.disputed().size() >= least_shared_size;
        // The moves that are known to lose are not listed, and count as done.
        const std::size_t moves =
            static_cast<std::size_t>(position[position.mover()].frontier.size()) +
            (position[position.mover()].spare_moves > 0 ? 1 : 0);
        for (; !candidates.empty() && !budget_.exhausted(); candidates.erase(candidates.begin())) {
            // A favoured mover's best move probably wins, so every thread helps with that one.
            if (is_shared && !is_favoured) {
                bring_free_move_first(candidates);
            }
            const Candidate& candidate = candidates.front();
            play(ply, candidate.cell);
            if (is_shared) {
                thread_.busy->enter(candidate.key);
            }
            const Seat winner =
                winner_at(ply + 1, share.of_move(is_favoured, moves - candidates.size(), moves));
            if (is_shared) {
                thread_.busy->leave(candidate.key);
            }
            if (winner == position.mover()) {
                return true;
            }
            // Another thread may have finished this position meanwhile.
            if (const auto known = is_shared ? table_.find(key) : std::nullopt) {
                return *known;
            }
        }
        return false;
    }

    void bring_free_move_first(std::vector<Candidate>& candidates) const {
        const auto free = std::ranges::find_if(candidates, [&](const Candidate& candidate) {
            return !thread_.busy->contains(candidate.key);
        });
        if (free != candidates.end()) {
            std::rotate(candidates.begin(), free, free + 1);
        }
    }

    void list_at_a_glance(std::size_t ply) {
        auto& [position, candidates] = plies_[ply];
        const MoveMerit<Set> merit{position, board_};
        candidates.clear();
        for (const Index cell : position[position.mover()].frontier) {
            candidates.push_back({cell, merit.at_a_glance(cell)});
        }
        if (position[position.mover()].spare_moves > 0) {
            candidates.push_back({ProofPosition<Set>::spare_move, lowest_merit});
        }
    }

    /// Makes every move, and lists those that need a search, the best first. True if it meets one
    /// that is known to win.
    bool list_unless_won(std::size_t ply) {
        const ProofPosition<Set>& position = plies_[ply].position;
        const ProofPosition<Set>& after = plies_[ply + 1].position;
        std::vector<Candidate>& candidates = plies_[ply].candidates;
        const Seat mover = position.mover();
        const MoveMerit<Set> merit{position, board_};
        const auto wins_or_is_listed = [&](Index cell) {
            play(ply, cell);
            if (const auto winner = evident_winner(after, board_)) {
                return winner == mover;
            }
            const ProofKey key = proof_key(after, board_);
            table_.prefetch(key);
            const bool is_spare = cell == ProofPosition<Set>::spare_move;
            candidates.push_back({cell, is_spare ? lowest_merit : merit.with_result(cell, after),
                                  key, after.mover() == mover});
            return false;
        };
        candidates.clear();
        for (const Index cell : position[mover].frontier) {
            if (wins_or_is_listed(cell)) {
                return true;
            }
        }
        if (position[mover].spare_moves > 0 && wins_or_is_listed(ProofPosition<Set>::spare_move)) {
            return true;
        }
        bool is_won = false;
        std::erase_if(candidates, [&](const Candidate& candidate) {
            const std::optional<bool> known = table_.find(candidate.key);
            is_won = is_won || known == candidate.has_same_mover;
            return known.has_value();
        });
        std::ranges::sort(candidates, std::greater{}, [](const Candidate& candidate) {
            return std::pair{candidate.merit, candidate.cell};
        });
        return is_won;
    }

    void play(std::size_t ply, Index cell) {
        budget_.spend();
        plies_[ply + 1].position.assign_after(plies_[ply].position, cell, board_, chains_);
    }

    void report(ProofShare share) {
        if (thread_.on_progress && budget_.nodes() >= next_report_) {
            next_report_ = budget_.nodes() + positions_between_reports;
            thread_.on_progress(share.before);
        }
    }

    BasicPosition<Set> root_;
    ProofBoard<Set> board_;
    ProofTable& table_;
    Budget& budget_;
    const ProofThread& thread_;
    ChainFinder<Set> chains_;
    /// Every move fills a cell, so no line is longer than this.
    std::vector<Ply> plies_;
    std::uint64_t next_report_ = 0;
};

}  // namespace

std::optional<Proof> prove_result(const Position& root, ProofTable& table, Budget& budget,
                                  const ProofThread& thread) {
    return with_fastest_form(root, [&](const auto& position) {
        return ProofSearch{position, table, budget, thread}.prove();
    });
}

}  // namespace parlor::sequencium
