#include "engine/sequencium/prover.hpp"

#include "engine/sequencium/search.hpp"
#include "engine/sequencium/state.hpp"

namespace parlor::sequencium {

std::optional<Proof> Prover::solve(const State& state, const Request& request) const {
    const Position& root = position_of(state);
    // Clearing a large table would take longer than a small proof.
    constexpr int most_table_bits = 23;
    const int table_bits = std::min(root.empty_cells().size() + 2, most_table_bits);
    TranspositionTable table{std::size_t{1} << table_bits};
    Budget budget{request.limits, request.stop};
    return with_fastest_form(root, [&](const auto& position) {
        return Search{position, std::numeric_limits<std::uint64_t>::max(), table, budget}.prove();
    });
}

}  // namespace parlor::sequencium
