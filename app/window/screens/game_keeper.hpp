#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "app/storage/errands.hpp"
#include "app/storage/library.hpp"

namespace parlor {

/// Writes one game to its file in the library, in the background.
class GameKeeper {
public:
    /// `copy_path` is where `--save` wants the game too.
    GameKeeper(Errands& errands, KeptGame& game,
               std::optional<std::filesystem::path> copy_path = {});

    [[nodiscard]] const std::filesystem::path& path() const { return file_.path(); }
    void save(const Record& record) const;
    void discard() const;

private:
    Errands& errands_;
    KeptFile file_;
    std::unique_ptr<Claim> claim_;
    std::optional<std::filesystem::path> copy_path_;
};

}  // namespace parlor
