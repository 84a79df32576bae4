#include "app/ui/files/file_actions.hpp"

#include "app/export/file_formats.hpp"
#include "app/ui/dialogs/progress_dialog.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

/// Whether there is more to it than its position.
bool has_more_than_position(const Record& record) {
    const auto& study = record.study;
    return record.match.length() > 0 ||
           (study && (!study->tags.empty() || study->result || !(study->tree == MoveTree{})));
}

/// Throws InputError.
Transcript position_in(const std::string& text, const CatalogEntry& entry) {
    return Transcript::of(new_record(entry, {.position = text}).match);
}

}  // namespace

FileActions::FileActions(Services& services, Navigator& navigator, Catalog games)
    : platform_{services.platform},
      clock_{services.clock},
      toasts_{services.toasts},
      overlays_{services.overlays},
      navigator_{navigator},
      games_{games},
      chooser_{platform_, overlays_, games},
      saver_{services.io, overlays_, chooser_, clock_.waker()},
      progress_{clock_.waker()},
      reading_{clock_.waker()} {}

std::vector<Action> FileActions::actions(Screen& screen) {
    const auto copy_position = [this, &screen] {
        copy(screen.board().match().state().text(), tr("Copied the position"));
    };
    const auto copy_game = [=, this, &screen] {
        const Record record = screen.record();
        if (!has_more_than_position(record)) {
            copy_position();
        } else {
            copy(bytes_for(record, "game" + usual_ending(*record.entry)), tr("Copied the game"));
        }
    };
    const auto paste = [this, &screen] {
        open_text(platform_.text_to_paste(), screen.board().entry());
    };
    const auto open_file = [this] {
        chooser_.ask({FileRequest::Purpose::Open, chooser_.folder()},
                     [this](const std::filesystem::path& path) { open(path); });
    };
    const auto save_as = [this, &screen] {
        saver_.ask_to_save({screen.record(), screen.board().match(), screen.origin()});
    };
    std::vector<Action> all{
        {"open", tr("Open"), {{SDLK_o, true}}, open_file},
        {"save", tr("Save"), {{SDLK_s, true}}, save_as},
        {"copy_game", tr("Copy the game"), {{SDLK_c, true}}, copy_game},
        {"copy_position", tr("Copy the position"), {{SDLK_p, true}}, copy_position},
        {"paste", tr("Paste"), {{SDLK_v, true}}, paste},
    };
    if (screen.board().entry().notation() != nullptr) {
        const auto save_plain = [this, &screen] { saver_.ask_to_save_plain(screen.record()); };
        all.insert(all.begin() + 2, {"save_plain", tr("Save for older programs"), {}, save_plain});
    }
    return all;
}

void FileActions::copy(const std::string& text, const std::string& toast) {
    platform_.set_clipboard(text);
    toasts_.show(toast);
}

void FileActions::update() {
    chooser_.update();
    saver_.update();
    follow_reading();
}

void FileActions::open(const std::filesystem::path& path, const std::string& encoding) {
    read(path, [=, games = games_](const auto& on_progress, const std::stop_token& stop) {
        return open_document(path, games, encoding, on_progress, stop);
    });
}

void FileActions::open_text(const std::string& text, const CatalogEntry& likeliest) {
    if (trimmed(text).empty()) {
        toasts_.show(tr("There is no text to paste"));
        return;
    }
    std::vector<const CatalogEntry*> candidates{&likeliest};
    for (const CatalogEntry& entry : games_) {
        candidates.push_back(&entry);
    }
    std::string why_no_position;
    for (const CatalogEntry* const entry : candidates) {
        try {
            navigator_.study({.transcript = position_in(text, *entry)});
            return;
        } catch (const InputError& error) {
            why_no_position = why_no_position.empty() ? error.what() : why_no_position;
        }
    }
    // One word is a position if it is anything, so that is the error to report.
    const bool is_one_word = words(text).size() == 1;
    read({}, [=, games = games_](const auto& on_progress, const std::stop_token& stop) {
        try {
            return read_document_text(decode_text(text), games, on_progress, stop);
        } catch (const InputError& error) {
            throw InputError{tr("cannot paste that: {cause}",
                                {{"cause", is_one_word ? why_no_position : error.what()}})};
        }
    });
}

void FileActions::on_drop(const SDL_DropEvent& drop, const CatalogEntry& likeliest) {
    if (drop.type == SDL_DROPFILE) {
        open(drop.file);
    } else if (drop.type == SDL_DROPTEXT) {
        dropped_text_.append(drop.file).push_back('\n');
    } else if (!dropped_text_.empty()) {
        dropped_text_.pop_back();
        open_text(std::exchange(dropped_text_, ""), likeliest);
    }
}

void FileActions::read(const std::filesystem::path& path, Reader reader) {
    overlays_.close();
    path_being_read_ = path;
    reading_since_ = clock_.now();
    share_read_ = 0;
    shows_progress_ = false;
    reading_.start([this, reader = std::move(reader)](const std::stop_token& stop) {
        return reader([this](double share) { progress_.post(share); }, stop);
    });
}

void FileActions::follow_reading() {
    // A small file is open before a progress bar could be seen.
    constexpr Seconds worth_a_bar{0.15};
    if (!reading_.is_pending()) {
        return;
    }
    if (const auto share = progress_.take()) {
        share_read_ = *share;
        clock_.redraw();
    }
    if (reading_.is_ready()) {
        try {
            show(reading_.take().value());
        } catch (const InputError& error) {
            overlays_.close();
            toasts_.show(error.what());
        }
    } else if (clock_.now() < reading_since_ + worth_a_bar) {
        clock_.redraw_at(reading_since_ + worth_a_bar);
    } else if (!std::exchange(shows_progress_, true)) {
        overlays_.open<ProgressDialog>(tr("Reading"), path_being_read_.filename().string(),
                                       share_read_, [this] { reading_.cancel(); });
    }
}

void FileActions::show(Document document) {
    if (document.record && document.record->can_be_played_on()) {
        navigator_.start_game(*std::move(document.record));
        return;
    }
    StudyRequest request =
        document.record ? StudyRequest::of(*document.record)
                        : StudyRequest{Transcript::of(new_record(*document.entry, {}).match)};
    if (!document.path.empty()) {
        request.reopen = [this, path = document.path](const std::string& encoding) {
            open(path, encoding);
        };
    }
    document.record.reset();
    request.document = std::move(document);
    navigator_.study(std::move(request));
}

}  // namespace parlor::app::ui
