#include "engine/checkers/search/parallel_lines.hpp"

#include <algorithm>
#include <atomic>

#include "engine/core/parallel.hpp"

namespace parlor::checkers {

std::vector<Decision> lines_in_parallel(const Root& root, const RouteList& routes,
                                        std::size_t count, int depth, SearchTable& table,
                                        const std::shared_ptr<const EndgameTables>& tables,
                                        const Limits& limits, const std::stop_token& stop) {
    std::vector<Decision> lines(std::min<std::size_t>(count, routes.size()));
    std::atomic<std::size_t> next_line = 0;
    std::atomic<bool> is_complete = true;
    const auto search_lines = [&](const std::stop_token& thread_stop) {
        Budget budget{limits, thread_stop};
        ThreadState thread_state{.tables = tables};
        Search search{root, thread_state, table, budget};
        for (std::size_t rank = next_line++; rank < lines.size(); rank = next_line++) {
            const std::size_t end = rank + 1 < lines.size() ? rank + 1 : routes.size();
            RouteList share;
            for (std::size_t index = rank; index < end; ++index) {
                share.push_back(routes[index]);
            }
            const auto line = search.best_of(share, depth);
            if (!line) {
                is_complete = false;
                return;
            }
            lines[rank] = *line;
        }
    };
    run_on_threads(std::min(limits.threads, static_cast<int>(lines.size())), stop, search_lines);
    return is_complete && !stop.stop_requested() ? lines : std::vector<Decision>{};
}

}  // namespace parlor::checkers
