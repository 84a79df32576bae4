#include "app/ui/files/file_actions.hpp"

#include "app/export/file_formats.hpp"
#include "app/ui/dialogs/progress_dialog.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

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

FileActions::FileActions(Desk& desk, Navigator& navigator, Catalog games)
    : desk_{desk},
      navigator_{navigator},
      games_{games},
      chooser_{desk, games},
      saver_{desk, chooser_},
      progress_{desk.host().wake},
      reading_{desk.host().wake} {}

std::vector<Action> FileActions::actions(Screen& screen) {
    using enum Action::Place;
    const auto copy_position = [this, &screen] {
        copy(screen.board().match().state().text(), "position");
    };
    const auto copy_game = [=, this, &screen] {
        const Record record = screen.record();
        if (!has_more_than_position(record)) {
            copy_position();
        } else {
            copy(bytes_for(record, "game" + usual_ending(*record.entry)), "game");
        }
    };
    const auto paste = [this, &screen] {
        open_text(desk_.text_to_paste(), screen.board().entry());
    };
    const auto open_file = [this] {
        chooser_.ask({FileRequest::Purpose::Open, chooser_.folder()},
                     [this](const std::filesystem::path& path) { open(path); });
    };
    const auto save_as = [this, &screen] {
        saver_.ask_to_save({screen.record(), screen.board().match(), screen.origin()});
    };
    std::vector<Action> all{
        {"Open", Menu, Icon::None, {{SDLK_o, true}}, open_file},
        {"Save", Menu, Icon::None, {{SDLK_s, true}}, save_as},
        {"Copy the game", Menu, Icon::None, {{SDLK_c, true}}, copy_game},
        {"Copy the position", Menu, Icon::None, {{SDLK_p, true}}, copy_position},
        {"Paste", Menu, Icon::None, {{SDLK_v, true}}, paste},
    };
    if (screen.board().entry().notation() != nullptr) {
        const auto save_plain = [this, &screen] { saver_.ask_to_save_plain(screen.record()); };
        all.insert(all.begin() + 2, {"Save for older programs", Menu, Icon::None, {}, save_plain});
    }
    return all;
}

void FileActions::copy(const std::string& text, const std::string& what) {
    desk_.host().set_clipboard(text);
    desk_.toast("Copied the " + what);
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
            return read_document_text(decode_text(text), games, on_progress, stop);
        } catch (const InputError& error) {
            throw InputError{"cannot paste that: {}", is_one_word ? why_no_position : error.what()};
        }
    });
}

void FileActions::read(const std::filesystem::path& path, Reader reader) {
    desk_.close_overlay();
    path_being_read_ = path;
    reading_since_ = desk_.now();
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
        desk_.redraw();
    }
    if (reading_.is_ready()) {
        try {
            show(reading_.take().value());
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
