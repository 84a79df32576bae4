#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "app/platform/open_file.hpp"

namespace parlor::app {

/// A hidden file beside the one that it will replace, so that the replacing is atomic. It is
/// removed unless it is published. Every failure is an InputError that names the target.
class Draft {
public:
    /// Fails at once if the target could not be replaced. The draft has the target's ending.
    explicit Draft(const std::filesystem::path& target);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Returns once the contents are on the disk itself.
    void write(std::string_view contents) const;
    /// Takes the target's place, with its permissions and, where allowed, its owner and group.
    void publish() const;

private:
    std::filesystem::path name_;
    std::filesystem::path target_;
    std::filesystem::path path_;
    /// Locked while the draft lives, which tells it from one that a killed program has left.
    std::optional<OpenFile> file_;
};

/// The file that a path leads to through any links, or the path itself if there is none yet.
[[nodiscard]] std::filesystem::path real_file(const std::filesystem::path& path);

/// Removes the drafts that killed programs have left in a folder, or beside a file.
void sweep_drafts(const std::filesystem::path& folder);
void sweep_drafts_beside(const std::filesystem::path& file);

}  // namespace parlor::app
