#pragma once

#include <string>
#include <string_view>

#include "engine/sequencium/proof/proof_table.hpp"

namespace parlor::sequencium {

/// What a long proof keeps from one run to the next. docs/sequencium.md describes the file.
struct ProofCheckpoint {
    /// The text of the position that is being solved.
    std::string root;
    std::uint64_t positions = 0;
    std::vector<ProvedResult> results{};

    /// Throws CheckpointError.
    [[nodiscard]] static ProofCheckpoint from_bytes(std::string_view bytes);
    [[nodiscard]] std::string to_bytes() const;
};

}  // namespace parlor::sequencium
