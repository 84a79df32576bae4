#pragma once

#include <filesystem>
#include <string_view>

#include "engine/core/error.hpp"

namespace parlor {

/// Replaces a file in one step, so that nobody ever finds it half written. The caller writes to
/// `temporary_path` and then commits. Without a commit, the temporary file is removed.
class AtomicFile {
public:
    /// Every temporary file's name starts with this, and has its target's extension.
    static constexpr std::string_view temporary_prefix = ".parlor-draft-";

    /// Throws InputError if `target` exists and is not a regular file.
    explicit AtomicFile(const std::filesystem::path& target);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    /// A hidden name beside the target. The constructor does not create the file.
    [[nodiscard]] const std::filesystem::path& temporary_path() const { return temporary_; }

    /// The file that will be replaced, through any links.
    [[nodiscard]] const std::filesystem::path& real_target() const { return real_target_; }

    /// Renames the temporary file over the target. Throws InputError.
    void commit() const;

private:
    std::filesystem::path target_;
    /// A rename would replace a link, and not the file that it points to.
    std::filesystem::path real_target_;
    std::filesystem::path temporary_;
};

/// The file that a path leads to through any links, or the path itself if there is none yet.
[[nodiscard]] std::filesystem::path real_file(const std::filesystem::path& path);

/// Makes a folder and its parents. Returns false if it was there already. Throws InputError.
bool make_folder(const std::filesystem::path& folder);

/// "cannot write games.pdn: No space left on device".
[[nodiscard]] InputError write_error(const std::filesystem::path& path, std::error_code cause);

}  // namespace parlor
