#include "engine/sequencium/proof/checkpoint.hpp"

#include "engine/core/big_endian.hpp"
#include "engine/core/compression.hpp"
#include "engine/core/resumable_solver.hpp"

namespace parlor::sequencium {
namespace {

constexpr std::string_view checkpoint_heading = "parlor-sequencium-proof 1\n";
constexpr std::size_t most_checkpoint_bytes = std::size_t{1} << 30U;
constexpr std::size_t checkpoint_word_bytes = 8;
/// The two words of a key, and 1 if the mover wins.
constexpr std::size_t proved_result_bytes = 2 * checkpoint_word_bytes + 1;

CheckpointError damaged_checkpoint() {
    return CheckpointError{tr("it is damaged, or is not a checkpoint")};
}

}  // namespace

ProofCheckpoint ProofCheckpoint::from_bytes(std::string_view bytes) {
    const std::optional<std::string> contents = decompressed(bytes, most_checkpoint_bytes);
    if (!contents) {
        throw damaged_checkpoint();
    }
    if (!contents->starts_with(checkpoint_heading)) {
        throw CheckpointError{tr("it is not a checkpoint of this version of the solver")};
    }
    std::string_view rest = std::string_view{*contents}.substr(checkpoint_heading.size());
    const std::size_t line_end = rest.find('\n');
    if (line_end == std::string_view::npos) {
        throw damaged_checkpoint();
    }
    ProofCheckpoint checkpoint{std::string{rest.substr(0, line_end)}};
    rest.remove_prefix(line_end + 1);
    if (rest.size() % proved_result_bytes != checkpoint_word_bytes) {
        throw damaged_checkpoint();
    }
    const auto take = [&](std::size_t length) {
        const std::uint64_t number = read_big_endian(rest, 0, length);
        rest.remove_prefix(length);
        return number;
    };
    checkpoint.positions = take(checkpoint_word_bytes);
    while (!rest.empty()) {
        const ProofKey key{take(checkpoint_word_bytes), take(checkpoint_word_bytes)};
        checkpoint.results.push_back({key, take(1) != 0});
    }
    return checkpoint;
}

std::string ProofCheckpoint::to_bytes() const {
    std::string contents = std::string{checkpoint_heading} + root + '\n';
    append_big_endian(contents, positions, checkpoint_word_bytes);
    for (const ProvedResult& result : results) {
        append_big_endian(contents, result.key.place, checkpoint_word_bytes);
        append_big_endian(contents, result.key.check, checkpoint_word_bytes);
        append_big_endian(contents, result.mover_wins ? 1 : 0, 1);
    }
    // Hashes hardly shrink, so the frame is there for its checksum.
    return compressed(contents, 1);
}

}  // namespace parlor::sequencium
