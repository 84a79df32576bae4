#include "engine/checkers/search/team.hpp"

#include <atomic>
#include <functional>
#include <thread>

namespace parlor::checkers {
namespace {

/// Threads that all stop together. With more threads than cores, any one of them may wait long
/// for its turn, so none relies on another to tell it that the time is up or that a stop has come.
class Helpers {
public:
    explicit Helpers(const std::stop_token& request)
        : on_request_{request, [this] { source_.request_stop(); }} {}
    Helpers(const Helpers&) = delete;
    Helpers& operator=(const Helpers&) = delete;
    ~Helpers() { finish(); }

    [[nodiscard]] std::stop_token stop() const { return source_.get_token(); }
    void start(std::function<void()> work) { threads_.emplace_back(std::move(work)); }
    void finish() {
        source_.request_stop();
        threads_.clear();
    }

private:
    std::stop_source source_;
    std::stop_callback<std::function<void()>> on_request_;
    std::vector<std::jthread> threads_;
};

}  // namespace

Decision search_together(const Root& root, const RouteList& routes, Mind& mind, SearchTable& table,
                         Budget& budget, const Request& request) {
    // A forced move needs no thought, only a rough score.
    constexpr int forced_move_depth = 6;
    const int depth = std::min(
        request.limits.depth.value_or(routes.size() == 1 ? forced_move_depth : max_ply), max_ply);
    const auto team = request.limits.threads > 1 ? std::make_unique<Teamwork>() : nullptr;
    table.begin_search();

    std::atomic<std::uint64_t> helper_nodes = 0;
    Helpers helpers{request.stop};
    for (int thread = 1; thread < request.limits.threads; ++thread) {
        budget.check();
        if (budget.exhausted()) {
            break;
        }
        const std::optional<Milliseconds> time = request.limits.time;
        const Limits time_left{.time = time ? std::optional{*time - budget.elapsed()} : time};
        helpers.start(
            [&, own_mind = mind, own_budget = Budget{time_left, helpers.stop()}]() mutable {
                Search{root, own_mind, table, own_budget, team.get()}.deepen(routes, depth);
                helper_nodes += own_budget.nodes();
            });
    }
    Decision decision =
        Search{root, mind, table, budget, team.get()}.deepen(routes, depth, request.on_progress);
    helpers.finish();
    decision.nodes += helper_nodes;
    decision.elapsed = budget.elapsed();
    return decision;
}

}  // namespace parlor::checkers
