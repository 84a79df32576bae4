#include "engine/checkers/search/parallel_search.hpp"

#include <atomic>
#include <functional>
#include <thread>

namespace parlor::checkers {
namespace {

/// Threads that all stop together. With more threads than cores, any one of them may wait long
/// for its turn, so none relies on another to tell it that the time is up or that a stop has come.
class HelperThreads {
public:
    explicit HelperThreads(const std::stop_token& request)
        : on_request_{request, [this] { source_.request_stop(); }} {}
    HelperThreads(const HelperThreads&) = delete;
    HelperThreads& operator=(const HelperThreads&) = delete;
    ~HelperThreads() { finish(); }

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

Decision parallel_search(const Root& root, const RouteList& routes, ThreadState& thread_state,
                         SearchTable& table, Budget& budget, const Request& request) {
    // A forced move needs no search, only a rough score.
    constexpr int forced_move_depth = 6;
    const int depth = std::min(
        request.limits.depth.value_or(routes.size() == 1 ? forced_move_depth : max_ply), max_ply);
    const auto shared =
        request.limits.threads > 1 ? std::make_unique<SharedSearchState>() : nullptr;
    table.begin_search();

    std::atomic<std::uint64_t> helper_nodes = 0;
    HelperThreads helpers{request.stop};
    for (int thread = 1; thread < request.limits.threads; ++thread) {
        budget.check();
        if (budget.exhausted()) {
            break;
        }
        const std::optional<Milliseconds> time = request.limits.time;
        const Limits time_left{.time = time ? std::optional{*time - budget.elapsed()} : time};
        helpers.start([&, own_state = thread_state,
                       own_budget = Budget{time_left, helpers.stop()}]() mutable {
            Search{root, own_state, table, own_budget, shared.get()}.deepen(routes, depth);
            helper_nodes += own_budget.nodes();
        });
    }
    Decision decision = Search{root, thread_state, table, budget, shared.get()}.deepen(
        routes, depth, request.on_progress);
    helpers.finish();
    decision.nodes += helper_nodes;
    decision.elapsed = budget.elapsed();
    return decision;
}

}  // namespace parlor::checkers
