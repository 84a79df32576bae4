#include "app/window/files/file_clerk.hpp"

#include "app/storage/record_file.hpp"
#include "app/window/dialogs/progress_dialog.hpp"
#include "app/window/dialogs/question.hpp"
#include "app/window/files/file_browser.hpp"
#include "engine/core/error.hpp"
#include "engine/core/notation.hpp"
#include "engine/core/text.hpp"

namespace parlor {
namespace {

std::string usual_ending(const CatalogEntry& entry) {
    const Notation* const notation = entry.game().notation();
    return std::string{notation != nullptr ? notation->extension() : ".json"};
}

/// Throws InputError.
Transcript position_in(const std::string& text, const CatalogEntry& entry) {
    return Transcript::of(new_record(entry, {.position = text}).match);
}

}  // namespace

FileClerk::FileClerk(Desk& desk, Navigator& navigator, Catalog games)
    : desk_{desk},
      navigator_{navigator},
      games_{games},
      folder_{desk.host().folders.working / "."},
      asking_{desk.host().wake},
      progress_{desk.host().wake},
      reading_{desk.host().wake} {}

std::vector<Action> FileClerk::actions(Screen& screen) {
    using enum Action::Place;
    const auto copy_position = [this, &screen] {
        copy(screen.stage().match().state().text(), "position");
    };
    const auto copy_game = [=, this, &screen] {
        const Record record = screen.record();
        if (record.match.length() == 0) {
            copy_position();
        } else {
            copy(record_text_for(record, "game" + usual_ending(*record.entry)), "game");
        }
    };
    const auto paste = [this, &screen] {
        open_text(desk_.text_to_paste(), screen.stage().entry());
    };
    const auto save_as = [this, &screen] { ask_to_save(screen.record(), screen.origin()); };
    return {
        {"Open", Menu, Icon::None, {{SDLK_o, true}}, [this] { ask_to_open(); }},
        {"Save", Menu, Icon::None, {{SDLK_s, true}}, save_as},
        {"Copy the game", Menu, Icon::None, {{SDLK_c, true}}, copy_game},
        {"Copy the position", Menu, Icon::None, {{SDLK_p, true}}, copy_position},
        {"Paste", Menu, Icon::None, {{SDLK_v, true}}, paste},
    };
}

void FileClerk::copy(const std::string& text, const std::string& what) {
    desk_.host().set_clipboard(text);
    desk_.toast("Copied the " + what);
}

void FileClerk::update() {
    if (const auto answer = asking_.take()) {
        if (!answer->was_asked) {
            desk_.open(std::make_unique<FileBrowser>(desk_, request_, chosen_));
        } else if (!answer->path.empty()) {
            chosen_(answer->path);
        }
    }
    follow_reading();
}

void FileClerk::ask(FileRequest request, Chosen then) {
    request.endings = {".json"};
    for (const CatalogEntry& entry : games_) {
        if (entry.game().notation() != nullptr) {
            request.endings.push_back(usual_ending(entry));
        }
    }
    request_ = std::move(request);
    chosen_ = [this, then = std::move(then)](const std::filesystem::path& path) {
        folder_ = path.parent_path();
        then(path);
    };
    asking_.start([asker = desk_.host().ask_for_file,
                   wanted = request_](const std::stop_token& stop) { return asker(wanted, stop); });
}

void FileClerk::ask_to_open() {
    ask({FileRequest::Purpose::Open, folder_},
        [this](const std::filesystem::path& path) { open(path); });
}

void FileClerk::ask_to_save(const Record& record, const std::shared_ptr<SharedOrigin>& origin) {
    FileRequest request{FileRequest::Purpose::Save, folder_,
                        record.entry->info().name + usual_ending(*record.entry)};
    if (const std::filesystem::path known = origin->get().path; !known.empty()) {
        request.folder = known.parent_path() / ".";
        request.name = known.filename();
    }
    ask(std::move(request),
        [=, this](const std::filesystem::path& path) { save(record, origin, path); });
}

void FileClerk::save(const Record& record, const std::shared_ptr<SharedOrigin>& origin,
                     std::filesystem::path path) {
    if (std::error_code absent; !path.has_extension() && !std::filesystem::exists(path, absent)) {
        path += usual_ending(*record.entry);
    }
    const auto write = [=, this] {
        desk_.errands().add("", [=] {
            Origin updated = origin->get();
            std::string news = export_game(record, path, updated);
            origin->set(std::move(updated));
            return news;
        });
    };
    if (!would_overwrite(record, origin->get(), path)) {
        write();
        return;
    }
    desk_.open(std::make_unique<Question>(
        desk_, "That name is taken",
        path.filename().string() + " holds something else, which would be lost.",
        Question::Answer{"Another name", [=, this] { ask_to_save(record, origin); }},
        Question::Answer{"Replace it", write}));
}

void FileClerk::open(const std::filesystem::path& path) {
    read(path, [path, games = games_](const auto& on_progress, const std::stop_token& stop) {
        return open_document(path, games, on_progress, stop);
    });
}

void FileClerk::open_text(const std::string& text, const CatalogEntry& likeliest) {
    if (trimmed(text).empty()) {
        desk_.toast("There is no text to paste");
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
    // One word is a position if it is anything, so that is the fault to name.
    const bool is_one_word = words(text).size() == 1;
    read({}, [=, games = games_](const auto& on_progress, const std::stop_token& stop) {
        try {
            return read_document_text(text, games, on_progress, stop);
        } catch (const InputError& error) {
            throw InputError{"cannot paste that: {}", is_one_word ? why_no_position : error.what()};
        }
    });
}

void FileClerk::read(const std::filesystem::path& path, Reader reader) {
    desk_.close_overlay();
    path_being_read_ = path;
    reading_since_ = desk_.now();
    share_read_ = 0;
    shows_progress_ = false;
    reading_.start([this, reader = std::move(reader)](const std::stop_token& stop) {
        return reader([this](double share) { progress_.post(share); }, stop);
    });
}

void FileClerk::follow_reading() {
    // A small file is open before a progress bar could be seen.
    constexpr Seconds worth_a_bar{0.15};
    if (!reading_.is_pending()) {
        return;
    }
    if (const auto share = progress_.take()) {
        share_read_ = *share;
        desk_.redraw();
    }
    if (reading_.is_ready()) {
        try {
            show(reading_.take().value(), path_being_read_);
        } catch (const InputError& error) {
            desk_.close_overlay();
            desk_.toast(error.what());
        }
    } else if (desk_.now() < reading_since_ + worth_a_bar) {
        desk_.redraw_at(reading_since_ + worth_a_bar);
    } else if (!std::exchange(shows_progress_, true)) {
        desk_.open(std::make_unique<ProgressDialog>(desk_, "Reading",
                                                    path_being_read_.filename().string(),
                                                    share_read_, [this] { reading_.cancel(); }));
    }
}

void FileClerk::show(Document document, const std::filesystem::path& path) {
    if (document.collection) {
        navigator_.study({.transcript = Transcript::of(new_record(*document.entry, {}).match),
                          .origin = {path, true},
                          .collection = std::move(document.collection)});
    } else if (!document.record->can_be_played_on()) {
        StudyRequest request = StudyRequest::of(*document.record);
        request.origin = {path};
        navigator_.study(std::move(request));
    } else {
        navigator_.start_game(*std::move(document.record));
    }
}

}  // namespace parlor
