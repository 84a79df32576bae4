#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "app/platform/open_file.hpp"
#include "engine/core/atomic_file.hpp"

namespace parlor::app {

/// An AtomicFile with what standard C++ cannot give it: the contents reach the disk, and the
/// target keeps its permissions and, where allowed, its owner and group. Every failure is an
/// InputError that names the target.
class DurableFile {
public:
    /// Creates the temporary file. It fails at once if the target could not be replaced.
    explicit DurableFile(std::filesystem::path target);

    [[nodiscard]] const std::filesystem::path& temporary_path() const {
        return replacement_->temporary_path();
    }
    /// Returns once the contents are on the disk itself.
    void write(std::string_view contents) const;
    void commit() const;

private:
    std::filesystem::path target_;
    /// It is locked while this lives, which tells it from one that a killed program has left.
    std::optional<OpenFile> temporary_;
    std::optional<AtomicFile> replacement_;
};

/// Removes the temporary files that killed programs have left in a folder, or beside a file.
void remove_stale_temporaries(const std::filesystem::path& folder);
void remove_stale_temporaries_beside(const std::filesystem::path& file);

}  // namespace parlor::app
