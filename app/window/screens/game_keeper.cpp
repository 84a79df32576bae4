#include "app/window/screens/game_keeper.hpp"

#include "app/storage/record_file.hpp"
#include "engine/core/error.hpp"

namespace parlor {

GameKeeper::GameKeeper(Errands& errands, KeptGame& game, std::shared_ptr<SaveFile> copy)
    : errands_{errands}, file_{game.file}, claim_{std::move(game.claim)}, copy_{std::move(copy)} {}

void GameKeeper::save(Record record) const {
    // A large study is not copied again for each errand.
    const auto shared = std::make_shared<const Record>(std::move(record));
    errands_.add(path(), [file = file_, shared] {
        try {
            file.store(to_json(*shared));
        } catch (const InputError& error) {
            throw InputError{"this game is not saved: {}", error.what()};
        }
        return "";
    });
    if (copy_) {
        errands_.add(copy_->path(), [copy = copy_, shared] { return copy->save(*shared); });
    }
}

void GameKeeper::discard() const {
    errands_.add(path(), [file = path()] {
        std::error_code never_written;
        std::filesystem::remove(file, never_written);
        return "";
    });
}

}  // namespace parlor
