#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "engine/checkers/search/search.hpp"

namespace parlor::checkers {

/// Asks several questions about one position and the play that follows it. The searches share a
/// table, and the same questions in the same order get the same answers.
class StudySearch {
public:
    /// Each search gets `nodes`.
    explicit StudySearch(std::uint64_t nodes, std::stop_token stop = {},
                         std::shared_ptr<const EndgameTables> tables = {});

    /// The best of `routes`, of which there must be one.
    [[nodiscard]] Decision best_of(const Root& root, const RouteList& routes,
                                   int last_depth = max_ply);
    [[nodiscard]] Decision best(const Root& root);
    [[nodiscard]] Decision judge(const Root& root, const Route& route, int last_depth = max_ply);

    /// `line` and the best play after it, `plies` in all unless the game ends. Each move has a
    /// search of its own, because the far end of one search's line is little more than a guess.
    [[nodiscard]] std::vector<Route> play_out(Position position, std::vector<Route> line,
                                              std::size_t plies);

private:
    std::uint64_t nodes_;
    std::stop_token stop_;
    ThreadState thread_state_;
    SearchTable table_;
};

[[nodiscard]] RouteList without(const RouteList& routes, const Route& unwanted);

// The names of version 0.1.
using Examiner [[deprecated("use StudySearch")]] = StudySearch;

}  // namespace parlor::checkers
