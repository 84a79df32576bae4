#include "app/ui/screens/common/autosaver.hpp"

#include "app/session/annotation.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/error.hpp"

namespace parlor::app::ui {

Autosaver::Autosaver(IoQueue& io, LibraryGame& game, std::shared_ptr<SaveFile> copy)
    : io_{io}, file_{game.file}, lock_{std::move(game.lock)}, copy_{std::move(copy)} {}

void Autosaver::save(Record record) const {
    // A large study is not copied again for each job.
    const auto shared = std::make_shared<const Record>(std::move(record));
    io_.add(path().string(), [file = file_, shared] {
        try {
            file.store(to_json(*shared));
        } catch (const InputError& error) {
            throw InputError{tr("this game is not saved: {cause}", {{"cause", error.what()}})};
        }
        return "";
    });
    if (copy_) {
        io_.add(copy_->path().string(), [copy = copy_, shared] { return copy->save(*shared); });
    }
}

void Autosaver::discard() const {
    io_.add(path().string(), [file = path()] {
        std::error_code never_written;
        std::filesystem::remove(file, never_written);
        return "";
    });
}

KeepEdits keeping_edits_in(IoQueue& io, LibraryGame game) {
    const auto saver = std::make_shared<Autosaver>(io, game);
    return {saver->path(), [saver, record = std::make_shared<const Record>(std::move(game.record))](
                               const Transcript& edited) {
                Record changed = *record;
                annotate(changed, edited);
                saver->save(std::move(changed));
            }};
}

}  // namespace parlor::app::ui
