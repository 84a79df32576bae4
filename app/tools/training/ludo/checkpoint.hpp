#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "app/tools/training/ludo/learner.hpp"

namespace parlor::app::training::ludo {

/// A run of training, part of the way through.
struct Checkpoint {
    std::uint64_t seed = 0;
    std::uint64_t games = 0;
    /// One of the `presets`.
    const Preset* preset = presets.data();
    std::uint64_t played = 0;
    std::unique_ptr<Learner> learner = std::make_unique<Learner>();

    /// The run that `path` holds, or a new one if there is no such file. Throws InputError if the
    /// file is anything but a checkpoint with this seed, these games and these rules.
    [[nodiscard]] static Checkpoint open(const std::filesystem::path& path, std::uint64_t seed,
                                         std::uint64_t games, const Preset& preset);
    void save(const std::filesystem::path& path) const;
};

}  // namespace parlor::app::training::ludo
