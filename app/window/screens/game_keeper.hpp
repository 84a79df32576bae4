#pragma once

#include <filesystem>
#include <memory>

#include "app/storage/errands.hpp"
#include "app/storage/library.hpp"
#include "app/storage/save_file.hpp"

namespace parlor {

/// Writes one game to its file in the library, in the background.
class GameKeeper {
public:
    /// `copy` is where `--save` wants the game too.
    GameKeeper(Errands& errands, KeptGame& game, std::shared_ptr<SaveFile> copy = {});

    [[nodiscard]] const std::filesystem::path& path() const { return file_.path(); }
    void save(Record record) const;
    void discard() const;

private:
    Errands& errands_;
    KeptFile file_;
    std::unique_ptr<Claim> claim_;
    std::shared_ptr<SaveFile> copy_;
};

}  // namespace parlor
