#include "engine/sequencium/proof/resumable_prover.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "engine/core/parallel.hpp"
#include "engine/sequencium/proof/checkpoint.hpp"
#include "engine/sequencium/proof/proof_search.hpp"
#include "engine/sequencium/prover.hpp"
#include "engine/sequencium/state.hpp"

namespace parlor::sequencium {
namespace {

/// One run of a long proof.
class ProofRun {
public:
    ProofRun(const State& state, const SolveRequest& request, const ProofCheckpoint& checkpoint)
        : state_{state},
          request_{request},
          table_{position_of(state).empty_cells().size(), request.memory_bytes},
          positions_{checkpoint.positions} {
        table_.restore(checkpoint.results);
    }

    std::optional<Proof> run() {
        // A checkpoint that cannot be written should fail before any work is lost.
        save();
        const std::stop_callback pass_on{request_.stop, [&] { finished_.request_stop(); }};
        run_on_threads(request_.jobs, finished_.get_token(),
                       [&](const std::stop_token& stop) { work(stop); });
        report(proof_ ? 1 : 0);
        save();
        return proof_;
    }

private:
    using Clock = std::chrono::steady_clock;

    void work(const std::stop_token& stop) {
        Budget budget{{}, stop};
        std::uint64_t counted = 0;
        const auto count_positions = [&] {
            positions_ += budget.nodes() - std::exchange(counted, budget.nodes());
        };
        const auto on_progress = [&](double fraction) {
            count_positions();
            if (std::this_thread::get_id() == caller_) {
                report(fraction);
                if (Clock::now() >= saved_at_ + std::chrono::seconds{30}) {
                    save();
                }
            }
        };
        const std::optional<Proof> proof =
            prove_result(position_of(state_), table_, budget,
                         {request_.jobs > 1 ? busy_.get() : nullptr, on_progress});
        count_positions();
        // Only the first request returns true, so only one thread writes the proof.
        if (proof && finished_.request_stop()) {
            proof_ = proof;
        }
    }

    void report(double fraction) {
        fraction_ = std::max(fraction_, fraction);
        if (request_.on_progress) {
            request_.on_progress({fraction_, positions_});
        }
    }

    void save() {
        if (request_.save) {
            request_.save(
                ProofCheckpoint{state_.text(), positions_, table_.costly_results()}.to_bytes());
        }
        saved_at_ = Clock::now();
    }

    const State& state_;
    const SolveRequest& request_;
    ProofTable table_;
    std::unique_ptr<BusyPositions> busy_ = std::make_unique<BusyPositions>();
    std::atomic<std::uint64_t> positions_;
    std::stop_source finished_;
    std::optional<Proof> proof_;

    // Only the caller's thread uses the rest.
    std::thread::id caller_ = std::this_thread::get_id();
    double fraction_ = 0;
    Clock::time_point saved_at_ = Clock::now();
};

}  // namespace

std::optional<Proof> ResumableProver::solve(const State& state, const Request& request) const {
    return Prover{}.solve(state, request);
}

std::optional<Proof> ResumableProver::solve_resumably(const State& state,
                                                      const SolveRequest& request) const {
    const ProofCheckpoint checkpoint = request.checkpoint.empty()
                                           ? ProofCheckpoint{state.text()}
                                           : ProofCheckpoint::from_bytes(request.checkpoint);
    if (checkpoint.root != state.text()) {
        throw CheckpointError{
            tr("it belongs to another position, {position}", {{"position", checkpoint.root}})};
    }
    return ProofRun{state, request, checkpoint}.run();
}

}  // namespace parlor::sequencium
