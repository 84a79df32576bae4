#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "app/storage/shared_file.hpp"

namespace parlor::app {

/// The file of the lessons and endings that the person has finished in one kind of game. All
/// windows share it, and docs/lessons.md describes it.
class CourseProgress {
public:
    CourseProgress(const std::filesystem::path& data_folder, const GameKind& kind);

    /// Their ids. A damaged file is set aside, with a warning.
    [[nodiscard]] std::set<std::string> finished(const Warn& warn) const;
    /// Adds to what the file holds now, while other windows wait. Throws InputError if it cannot be
    /// written.
    void add(const std::string& id, const Warn& warn) const;

private:
    SharedFile file_;
};

}  // namespace parlor::app
