#include "app/ui/files/file_saver.hpp"

#include "app/catalog/catalog.hpp"
#include "app/export/file_formats.hpp"
#include "app/platform/durable_file.hpp"
#include "app/platform/files.hpp"
#include "app/session/annotation.hpp"
#include "app/ui/dialogs/question.hpp"
#include "engine/core/notation.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

/// A name that no file has, so that accepting it changes none.
FileRequest request_for_new_file(const std::filesystem::path& folder, const std::string& name) {
    return {FileRequest::Purpose::Save, folder, unused_name(folder / name).filename().string()};
}

IoQueue::Job writing(const std::filesystem::path& path, std::string bytes) {
    return [path, bytes = std::move(bytes)] {
        remove_stale_temporaries_beside(path);
        write_atomically(path, bytes);
        return tr("Saved {file}", {{"file", path.filename().string()}});
    };
}

}  // namespace

FileSaver::FileSaver(IoQueue& io, OverlayHost& overlays, FileChooser& chooser,
                     const std::function<void()>& wake)
    : io_{io},
      overlays_{overlays},
      chooser_{chooser},
      conflicts_{std::make_shared<Mailbox<Conflict>>(wake)} {}

void FileSaver::ask_to_save(Game game) {
    ask_for_name(std::make_shared<const Game>(std::move(game)));
}

void FileSaver::ask_for_name(const GamePtr& game) {
    const CatalogEntry& entry = *game->record.entry;
    const Origin origin = game->origin->get();
    chooser_.ask(
        origin.path.empty() || !origin.digest
            ? request_for_new_file(chooser_.folder(), entry.info().name + usual_ending(entry))
            : FileRequest{FileRequest::Purpose::Save, origin.path.parent_path() / ".",
                          origin.path.filename().string()},
        [=, this](const std::filesystem::path& path) { save(game, path); });
}

void FileSaver::save(const GamePtr& game, const std::filesystem::path& chosen) {
    const Origin origin = game->origin->get();
    std::filesystem::path path = chosen;
    if (std::ranges::count(known_endings(catalog()), ending_of(path)) == 0 &&
        !is_same_file(path, origin.path)) {
        path += usual_ending(*game->record.entry);
    }
    const auto write = [=, conflicts = conflicts_]() -> std::string {
        Origin updated = game->origin->get();
        try {
            std::string report = export_game(game->record, path, updated);
            game->origin->set(std::move(updated));
            return report;
        } catch (const SaveConflict& conflict) {
            conflicts->post({game, path, conflict.what()});
            return "";
        }
    };
    IoQueue::Job job = write;
    if (is_diagram_file(path)) {
        // Fonts may be used only on this thread.
        const Record shown{game->record.entry, game->on_board, game->record.seats};
        job = writing(path, bytes_for(shown, path));
    }
    write_after_asking(would_overwrite(game->record, origin, path), path, job,
                       [=, this] { ask_for_name(game); });
}

void FileSaver::ask_to_save_plain(const Record& record) {
    const std::string ending = usual_ending(*record.entry);
    const auto write = [=, this](std::filesystem::path path) {
        path += ending_of(path) == ending ? "" : ending;
        const std::string text = record.entry->notation()->write_plain(transcript_of(record));
        write_after_asking(has_contents(path), path, writing(path, text),
                           [=, this] { ask_to_save_plain(record); });
    };
    chooser_.ask(request_for_new_file(chooser_.folder(), "plain" + ending), write);
}

void FileSaver::ask_to_save_diagram(const Record& record, const DiagramStyle& style,
                                    const std::string& ending) {
    // Print needs more pixels than a screen does.
    const std::size_t size =
        default_picture_size * (style.is_monochrome && ending == picture_ending ? 2 : 1);
    const auto write = [=, this](std::filesystem::path path) {
        path += is_diagram_file(path) ? "" : ending;
        write_after_asking(has_contents(path), path,
                           writing(path, diagram_bytes(record, path, size, style)),
                           [=, this] { ask_to_save_diagram(record, style, ending); });
    };
    FileRequest request = request_for_new_file(chooser_.folder(), "diagram" + ending);
    request.endings = {ending};
    chooser_.ask(std::move(request), write);
}

void FileSaver::write_after_asking(bool must_ask, const std::filesystem::path& path,
                                   IoQueue::Job write, std::function<void()> ask_again) {
    const auto start = [this, write = std::move(write)] { io_.add("", write); };
    if (!must_ask) {
        start();
        return;
    }
    overlays_.open<Question>(tr("That name is taken"),
                             tr("{file} holds something else, which would be lost.",
                                {{"file", path.filename().string()}}),
                             Question::Answer{"rename", tr("Another name"), std::move(ask_again)},
                             Question::Answer{"replace", tr("Replace it"), start});
}

void FileSaver::update() {
    const auto conflict = conflicts_->take();
    if (!conflict) {
        return;
    }
    const auto write_copy = [game = conflict->game, path = conflict->path] {
        Origin updated = game->origin->get();
        std::string report = export_copy(game->record, path, updated);
        game->origin->set(std::move(updated));
        return report;
    };
    overlays_.open<Question>(
        tr("Not saved"),
        tr("{cause}. The file is as it was. A copy beside it can hold your changes.",
           {{"cause", conflict->cause}}),
        Question::Answer{"save_copy", tr("Save a copy"), [=, this] { io_.add("", write_copy); }},
        Question::Answer{"cancel", tr("Cancel")});
}

}  // namespace parlor::app::ui
