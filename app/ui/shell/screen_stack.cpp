#include "app/ui/shell/screen_stack.hpp"

#include <algorithm>
#include <utility>

#include "app/platform/durable_file.hpp"
#include "app/puzzles/problems.hpp"
#include "app/storage/record_file.hpp"
#include "app/ui/dialogs/seat_question.hpp"
#include "app/ui/screens/lesson/lesson_screen.hpp"
#include "app/ui/screens/puzzle/puzzle_screen.hpp"
#include "app/ui/screens/setup/setup_screen.hpp"
#include "app/ui/screens/study/study_screen.hpp"

namespace parlor::app::ui {

ScreenStack::ScreenStack(Services& services, Catalog games, const Launch& launch,
                         Callbacks callbacks)
    : services_{services},
      games_{games},
      callbacks_{std::move(callbacks)},
      library_{services.platform.folders.data, games},
      reference_games_{services, games},
      save_file_{launch.save_file} {
    auto found = launch.record ? library_.add(*launch.record)
                               : library_.latest(nullptr, services.toasts.warner());
    if (launch.record && std::ranges::any_of(launch.record->seats, [](const Occupant& each) {
            return !name_of(each).empty();
        })) {
        services.preferences.remember_names(launch.record->seats);
    }
    put_in_play(found ? *std::move(found) : fresh_game(GameKind{games.front()}));
    services.io.add("", [folder = library_.folder()] {
        remove_stale_temporaries(folder);
        return "";
    });
}

LibraryGame ScreenStack::fresh_game(const GameKind& kind) const {
    Record record = new_record(kind.entry(), {.options = kind.options()});
    set_name(record.seats.front(), services_.preferences.settings().own_name);
    return library_.add(std::move(record));
}

PlayScreen* ScreenStack::screen_of(const std::filesystem::path& path) const {
    for (const auto& [kind, screen] : games_in_play_) {
        if (screen->file() == path) {
            return screen.get();
        }
    }
    return nullptr;
}

std::optional<std::filesystem::path> ScreenStack::find(const Record& record) const {
    for (const auto& [kind, screen] : games_in_play_) {
        if (screen->session().record().is_same_game(record)) {
            return screen->file();
        }
    }
    services_.io.finish();
    return library_.find(record);
}

void ScreenStack::put_in_play(LibraryGame game) {
    const GameKind kind = game.record.kind();
    if (!saved_kind_) {
        saved_kind_ = kind;
    }
    auto fresh = std::make_unique<PlayScreen>(services_, *this, std::move(game),
                                              kind == saved_kind_ ? save_file_ : nullptr);
    make_current(*fresh);
    if (auto old = std::exchange(games_in_play_[kind.name()], std::move(fresh))) {
        old->close();
        closed_.push_back(std::move(old));
    }
    services_.clock.redraw();
}

void ScreenStack::make_current(PlayScreen& screen) {
    game_ = &screen;
    last_shown_[&screen.board().entry()] = &screen;
}

void ScreenStack::show(std::unique_ptr<Screen> secondary) {
    services_.overlays.close();
    top().suspend();
    std::unique_ptr<Screen> left = std::exchange(secondary_, std::move(secondary));
    if (left && !left->return_label().empty()) {
        std::swap(left, remembered_);
    }
    closed_.push_back(std::move(left));
    services_.toasts.dismiss();
    services_.clock.redraw();
}

void ScreenStack::start_game(Record record) {
    return_to_game();
    callbacks_.on_new_game();
    if (saved_kind_ && record.entry == &saved_kind_->entry()) {
        saved_kind_ = record.kind();
    }
    put_in_play(library_.add(std::move(record)));
    game().save();
}

void ScreenStack::open_game(Record record) {
    const auto path = find(record);
    const PlayScreen* const screen = path ? screen_of(*path) : nullptr;
    if (path && to_json(screen != nullptr ? screen->session().record()
                                          : load_record(*path, games_)) == to_json(record)) {
        open_from_library(*path);
    } else {
        start_game(std::move(record));
    }
}

void ScreenStack::receive(const MoveMessage& message) {
    // Closing Your games may delete the very game that the message is about.
    services_.overlays.close();
    const auto path = find(message.game);
    if (!path) {
        ask_for_seat(services_.overlays, message, services_.preferences.settings().own_name,
                     [this](const Record& joined) {
                         return_to_game();
                         services_.preferences.remember_names(joined.seats);
                         put_in_play(library_.add(joined));
                         game().receive(joined);
                     });
        return;
    }
    PlayScreen* const screen = screen_of(*path);
    Record record = continue_game(
        screen != nullptr ? screen->session().record() : load_record(*path, games_), message);
    return_to_game();
    if (screen != nullptr) {
        make_current(*screen);
    } else {
        auto found = library_.open(*path, services_.toasts.warner());
        put_in_play(found ? *std::move(found) : library_.add(record));
    }
    game().receive(std::move(record));
}

void ScreenStack::close_study_of(const std::filesystem::path& path) {
    for (std::unique_ptr<Screen>* const screen : {&secondary_, &remembered_}) {
        if (*screen && (*screen)->file() == path) {
            (*screen)->suspend();
            screen->reset();
        }
    }
}

void ScreenStack::relabel(const std::filesystem::path& path, const Labels& labels) {
    close_study_of(path);
    if (PlayScreen* const screen = screen_of(path)) {
        screen->relabel(labels);
        return;
    }
    services_.io.add("", [library = library_, path, labels] {
        library.relabel(path, labels);
        return "";
    });
}

void ScreenStack::remove(const std::filesystem::path& path) {
    close_study_of(path);
    PlayScreen* const screen = screen_of(path);
    if (screen == nullptr) {
        services_.io.add("", [library = library_, path] {
            library.remove(path);
            return "";
        });
        return;
    }
    PlayScreen* const shown = game_;
    if (screen == shown) {
        return_to_game();
    }
    screen->discard();
    put_in_play(fresh_game(screen->session().record().kind()));
    if (screen != shown) {
        make_current(*shown);
    }
}

void ScreenStack::study(StudyRequest request) {
    const CatalogEntry& entry = find_game(games_, request.transcript.game->info().name);
    const std::vector<Occupant>& seats = game().session().record().seats;
    const auto computer = std::ranges::find_if_not(seats, is_human);
    show(std::make_unique<StudyScreen>(
        services_, *this, reference_games_, entry, std::move(request),
        computer != seats.end() ? PlayerChoice::of(*computer).level : default_level));
}

void ScreenStack::switch_to(const CatalogEntry& entry) {
    return_to_game();
    if (const auto shown = last_shown_.find(&entry); shown != last_shown_.end()) {
        make_current(*shown->second);
    } else {
        auto found = library_.latest(&entry, services_.toasts.warner());
        put_in_play(found ? *std::move(found) : fresh_game(GameKind{entry}));
    }
    game().save();
}

void ScreenStack::switch_to(const GameKind& kind) {
    return_to_game();
    if (const auto waiting = games_in_play_.find(kind.name()); waiting != games_in_play_.end()) {
        make_current(*waiting->second);
    } else {
        auto found = library_.latest(kind, services_.toasts.warner());
        put_in_play(found ? *std::move(found) : fresh_game(kind));
    }
    game().save();
}

void ScreenStack::open_from_library(const std::filesystem::path& path) {
    return_to_game();
    // A study that was open must let go of its file, or it would come back as a copy.
    closed_.clear();
    if (PlayScreen* const screen = screen_of(path)) {
        make_current(*screen);
        game().save();
        return;
    }
    services_.io.finish();
    auto found = library_.open(path, services_.toasts.warner());
    if (found && !found->record.can_be_played_on() && !is_due_to_send(found->record)) {
        StudyRequest request = StudyRequest::of(found->record);
        request.keep = keeping_edits_in(services_.io, *std::move(found));
        study(std::move(request));
    } else if (found) {
        put_in_play(*std::move(found));
        game().save();
    }
}

void ScreenStack::open_puzzles() {
    show(std::make_unique<PuzzleScreen>(services_, *this, game().board().kind()));
}

void ScreenStack::solve_problems(const Document& document) {
    if (!document.collection) {
        throw InputError{tr("that file has no position to solve")};
    }
    ExerciseSet problems = problems_in(*document.collection);
    const std::size_t taken = problems.exercises.size();
    const GameKind kind{*document.entry, problems.exercises.front().start->options()};
    show(std::make_unique<PuzzleScreen>(services_, *this, kind, std::move(problems)));
    if (const std::size_t games = document.collection->size(); taken < games) {
        services_.toasts.show(tr("Problems were made of {taken} of the file's {games} games",
                                 {{"taken", taken}, {"games", games}}));
    }
}

void ScreenStack::open_lesson(const GameKind& kind, std::vector<Lesson> lessons,
                              std::size_t index) {
    show(std::make_unique<LessonScreen>(services_, *this, kind, std::move(lessons), index));
}

bool ScreenStack::can_play_out() const {
    // While a position is being set up, the board's match is not what the person sees.
    return shown_entry().solver() != nullptr && !top().board().match().outcome() &&
           dynamic_cast<const SetupScreen*>(&top()) == nullptr;
}

void ScreenStack::play_out(PlayOutRequest request) {
    show(std::make_unique<PlayOutScreen>(services_, *this, std::move(request)));
}

void ScreenStack::open_setup() {
    auto setup = std::make_unique<SetupScreen>(services_, *this, game().session().record());
    setup->board().set_flipped(game().board().is_flipped());
    show(std::move(setup));
}

}  // namespace parlor::app::ui
