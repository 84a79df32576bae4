#include "app/window/screens/game_keeper.hpp"

#include "app/storage/record_file.hpp"
#include "engine/core/error.hpp"

namespace parlor {

GameKeeper::GameKeeper(Errands& errands, KeptGame& game,
                       std::optional<std::filesystem::path> copy_path)
    : errands_{errands},
      file_{game.file},
      claim_{std::move(game.claim)},
      copy_path_{std::move(copy_path)} {}

void GameKeeper::save(const Record& record) const {
    errands_.add(path(), [file = file_, record] {
        try {
            file.store(to_json(record));
        } catch (const InputError& error) {
            throw InputError{"this game is not saved: {}", error.what()};
        }
        return "";
    });
    if (copy_path_) {
        errands_.add(*copy_path_, [copy = *copy_path_, record] {
            write_atomically(copy, record_text_for(record, copy));
            return "";
        });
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
