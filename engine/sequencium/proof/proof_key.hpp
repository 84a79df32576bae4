#pragma once

#include <compare>
#include <cstdint>

#include "engine/core/random.hpp"
#include "engine/sequencium/proof/proof_position.hpp"

// Checkpoints hold these keys, so a change to them needs a new version of the checkpoint.
namespace parlor::sequencium {

/// Two independent hashes. One would not do: a long proof meets billions of positions.
struct ProofKey {
    /// Chooses a bucket of the table.
    std::uint64_t place = 0;
    /// Tells the entries of a bucket apart.
    std::uint64_t check = 0;

    auto operator<=>(const ProofKey&) const = default;
};

/// The key of the position whose sets of cells are the `image` of this one's. The colours do not
/// count, and nor does the same amount added to every value.
template <typename Set, typename Image>
[[nodiscard]] ProofKey key_of_image(const ProofPosition<Set>& position, const Image& image) {
    ProofKey key{0x243F6A8885A308D3, 0x13198A2E03707344};
    const auto mix = [&](Set cells, int number) {
        const auto amount = static_cast<std::uint64_t>(number);
        key = {key.place + amount * 0x9E3779B97F4A7C15, key.check + amount * 0xC2B2AE3D27D4EB4F};
        const Set moved = image(cells);
        for (const std::uint64_t word : moved.words()) {
            key = {scramble(key.place ^ word), scramble(key.check ^ word)};
        }
    };
    const Seat mover = position.mover();
    mix(position.disputed(), 4 * position.moves_left() + (mover == position.favoured() ? 2 : 0) +
                                 (mover == position.leader() ? 1 : 0));
    const int base = position[position.leader()].secured;
    for (const Seat side : {mover, opponent(mover)}) {
        const auto offers = position[side].offers.all();
        mix(position[side].frontier,
            256 * position[side].spare_moves + static_cast<int>(offers.size()));
        for (const auto& offer : offers) {
            mix(offer.cells, offer.value - base);
        }
    }
    return key;
}

/// Large positions share a key with their reflections and rotations. Small ones meet theirs too
/// seldom to repay the work.
template <typename Set>
[[nodiscard]] ProofKey proof_key(const ProofPosition<Set>& position, const ProofBoard<Set>& board) {
    constexpr int least_symmetric_size = 18;
    ProofKey key = key_of_image(position, [](Set cells) { return cells; });
    if (position.disputed().size() >= least_symmetric_size) {
        for (const auto& symmetry : board.symmetries()) {
            key = std::min(key, key_of_image(position, [&](Set cells) {
                               Set image;
                               for (const Index cell : cells) {
                                   image |= Set::of(symmetry[cell]);
                               }
                               return image;
                           }));
        }
    }
    return key;
}

}  // namespace parlor::sequencium
