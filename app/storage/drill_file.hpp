#pragma once

#include <filesystem>

#include "app/session/drill_progress.hpp"
#include "app/storage/shared_file.hpp"

namespace parlor::app {

/// The file that keeps the progress in the drills of one kind of game. A damaged one is set aside,
/// and `warn` is told its new name.
class DrillFile {
public:
    DrillFile(const std::filesystem::path& data_folder, const GameKind& kind);

    [[nodiscard]] DrillProgress load(const Warn& warn) const;
    /// Adds one answer to what the file holds now, so that two windows can share it. Throws
    /// InputError.
    void record(const std::string& position, bool was_right, const Warn& warn) const;

private:
    SharedFile file_;
};

}  // namespace parlor::app
