#include "app/ui/files/file_actions.hpp"

#include "app/export/file_formats.hpp"
#include "app/storage/move_message.hpp"
#include "app/storage/own_rules.hpp"
#include "app/ui/dialogs/progress_dialog.hpp"
#include "app/ui/files/diagram_dialog.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

/// Whether there is more to it than the text of its position says.
bool has_more_than_position(const Record& record) {
    const auto& study = record.study;
    return record.match.length() > 0 ||
           (record.entry->notation() != nullptr && !record.match.state().options().empty()) ||
           (study && (!study->tags.empty() || study->result || !(study->tree == MoveTree{})));
}

/// The usual start under the rules of the document's first game.
Transcript empty_game_for(const Document& document) {
    Setup setup;
    if (const std::string_view rules = document.collection->summary(0).rules; !rules.empty()) {
        setup.options[rules_option(*document.entry).key] = rules;
    }
    return Transcript::of(new_record(*document.entry, setup).match);
}

}  // namespace

FileActions::FileActions(Services& services, Navigator& navigator, Catalog games,
                         std::function<Record()> game_in_play)
    : platform_{services.platform},
      clock_{services.clock},
      toasts_{services.toasts},
      overlays_{services.overlays},
      navigator_{navigator},
      games_{games},
      game_in_play_{std::move(game_in_play)},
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
        {"export_diagram",
         tr("Export a diagram"),
         {{SDLK_e, true}},
         [this, &screen] { export_diagram(screen.board()); }},
        {"copy_game", tr("Copy the game"), {{SDLK_c, true}}, copy_game},
        {"copy_position", tr("Copy the position"), {{SDLK_p, true}}, copy_position},
        {"paste", tr("Paste"), {{SDLK_v, true}}, [this, &screen] { paste(screen.board()); }},
    };
    if (screen.board().entry().notation() != nullptr) {
        const auto save_plain = [this, &screen] { saver_.ask_to_save_plain(screen.record()); };
        all.insert(all.begin() + 2, {"save_plain", tr("Save for older programs"), {}, save_plain});
    }
    return all;
}

Action FileActions::problems_action() {
    const auto open_problems = [this] {
        chooser_.ask({FileRequest::Purpose::Open, chooser_.folder()},
                     [this](const std::filesystem::path& path) {
                         Source source = file_source(path, {});
                         source.holds_problems = true;
                         read(std::move(source));
                     });
    };
    return {"solve_problems", tr("Solve a file of problems"), {}, open_problems};
}

void FileActions::export_diagram(const BoardPresenter& board) {
    const Record shown{&board.entry(), board.match(), {}};
    overlays_.open<DiagramDialog>(
        board.is_flipped(), [this, shown](const DiagramStyle& style, const std::string& ending) {
            saver_.ask_to_save_diagram(shown, style, ending);
        });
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

FileActions::Source FileActions::file_source(const std::filesystem::path& path,
                                             const ReadingChoices& choices) const {
    const auto read_file = [path, games = games_](const ReadingChoices& chosen,
                                                  const OnProgress& on_progress,
                                                  const std::stop_token& stop) {
        return open_document(path, games, chosen, on_progress, stop);
    };
    return {path, read_file, choices};
}

std::string FileActions::own_rules() const {
    const Record game = game_in_play_();
    return game.entry->notation() != nullptr ? rules_played_in(game)
                                             : rules_played_last(navigator_.library(), games_);
}

void FileActions::open(const std::filesystem::path& path, const ReadingChoices& choices) {
    read(file_source(path, choices));
}

void FileActions::open_at_start(const std::filesystem::path& path, const ReadingChoices& choices,
                                const std::optional<Document>& document) {
    if (document) {
        show(*document, file_source(document->path, choices));
    } else if (!path.empty()) {
        open(path, choices);
    }
}

void FileActions::show_position(const std::string& text, const CatalogEntry& entry,
                                const Options& options) {
    StudyRequest request{
        Transcript::of(new_record(entry, {.options = options, .position = text}).match)};
    if (const OptionSpec rules = rules_option(entry); !rules.choices.empty()) {
        request.document.entry = &entry;
        request.document.assumed_rules = {options.contains(rules.key) ? options.at(rules.key)
                                                                      : rules.default_value};
        request.reopen = [this, text, &entry, options,
                          key = rules.key](const ReadingChoices& change) {
            Options changed = options;
            changed[key] = change.rules.named;
            show_position(text, entry, changed);
        };
    }
    navigator_.study(std::move(request));
}

void FileActions::paste_message() {
    if (const auto message = read_move_message(platform_.text_to_paste(), games_)) {
        navigator_.receive(*message);
    } else {
        toasts_.show(tr("First copy the whole message that you were sent, with its code"));
    }
}

void FileActions::open_text(const std::string& text, const BoardPresenter& board) {
    if (trimmed(text).empty()) {
        toasts_.show(tr("There is no text to paste"));
        return;
    }
    if (const auto message = read_move_message(text, games_)) {
        navigator_.receive(*message);
        return;
    }
    // A position in a notation may fit several rule sets, and says nothing of which it has.
    const Options shown =
        board.entry().notation() != nullptr ? board.match().state().options() : Options{};
    std::vector<std::pair<const CatalogEntry*, Options>> candidates{{&board.entry(), shown}};
    for (const CatalogEntry& entry : games_) {
        candidates.emplace_back(&entry, Options{});
    }
    std::string why_no_position;
    for (const auto& [entry, options] : candidates) {
        try {
            show_position(text, *entry, options);
            return;
        } catch (const InputError& error) {
            why_no_position = why_no_position.empty() ? error.what() : why_no_position;
        }
    }
    // One word is a position if it is anything, so that is the error to report.
    const bool is_one_word = words(text).size() == 1;
    const auto read_text = [=, games = games_](const ReadingChoices& choices,
                                               const OnProgress& on_progress,
                                               const std::stop_token& stop) {
        try {
            return read_document_text(decode_text(text), games, choices.rules, on_progress, stop);
        } catch (const InputError& error) {
            throw InputError{tr("cannot paste that: {cause}",
                                {{"cause", is_one_word ? why_no_position : error.what()}})};
        }
    };
    read({.read = read_text});
}

void FileActions::on_drop(const SDL_DropEvent& drop, const BoardPresenter& board) {
    if (drop.type == SDL_DROPFILE) {
        open(drop.file);
    } else if (drop.type == SDL_DROPTEXT) {
        dropped_text_.append(drop.file).push_back('\n');
    } else if (!dropped_text_.empty()) {
        dropped_text_.pop_back();
        open_text(std::exchange(dropped_text_, ""), board);
    }
}

void FileActions::read(Source source) {
    overlays_.close();
    source.choices.rules.preferred = own_rules();
    being_read_ = source;
    reading_since_ = clock_.now();
    share_read_ = 0;
    shows_progress_ = false;
    reading_.start([this, source = std::move(source)](const std::stop_token& stop) {
        return source.read(source.choices, [this](double share) { progress_.post(share); }, stop);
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
            show(reading_.take().value(), being_read_);
        } catch (const InputError& error) {
            overlays_.close();
            toasts_.show(error.what());
        }
    } else if (clock_.now() < reading_since_ + worth_a_bar) {
        clock_.redraw_at(reading_since_ + worth_a_bar);
    } else if (!std::exchange(shows_progress_, true)) {
        overlays_.open<ProgressDialog>(tr("Reading"), being_read_.path.filename().string(),
                                       share_read_, [this] { reading_.cancel(); });
    }
}

void FileActions::show(Document document, const Source& source) {
    if (source.holds_problems) {
        navigator_.solve_problems(document);
        return;
    }
    if (document.record && document.record->can_be_played_on()) {
        navigator_.open_game(*std::move(document.record));
        return;
    }
    StudyRequest request = document.record ? StudyRequest::of(*document.record)
                                           : StudyRequest{empty_game_for(document)};
    request.reopen = [this, source](const ReadingChoices& change) {
        Source changed = source;
        if (!change.encoding.empty()) {
            changed.choices.encoding = change.encoding;
        }
        if (!change.rules.named.empty()) {
            changed.choices.rules.named = change.rules.named;
        }
        read(std::move(changed));
    };
    document.record.reset();
    request.document = std::move(document);
    navigator_.study(std::move(request));
}

}  // namespace parlor::app::ui
