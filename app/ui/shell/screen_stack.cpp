#include "app/ui/shell/screen_stack.hpp"

#include <algorithm>
#include <utility>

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
      callbacks_{std::move(callbacks)},
      reference_games_{services, games},
      games_{services, *this, games, launch} {}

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
    games_.start(std::move(record));
}

void ScreenStack::open_game(Record record) {
    if (const auto known = games_.find(record);
        known && to_json(known->record) == to_json(record)) {
        open_from_library(known->path);
    } else {
        start_game(std::move(record));
    }
}

void ScreenStack::receive(const MoveMessage& message) {
    // Closing Your games may delete the very game that the message is about.
    services_.overlays.close();
    const auto known = games_.find(message.game);
    if (!known) {
        ask_for_seat(services_.overlays, message, services_.preferences.settings().own_name,
                     [this](const Record& joined) {
                         return_to_game();
                         services_.preferences.remember_names(joined.seats);
                         games_.put_in_play(library().add(joined));
                         game().receive(joined);
                     });
        return;
    }
    Record record = continue_game(known->record, message);
    return_to_game();
    if (!games_.switch_to(known->path)) {
        auto found = library().open(known->path, services_.toasts.warner());
        games_.put_in_play(found ? *std::move(found) : library().add(record));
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
    games_.relabel(path, labels);
}

void ScreenStack::remove(const std::filesystem::path& path) {
    close_study_of(path);
    if (game().file() == path) {
        return_to_game();
    }
    games_.remove(path);
}

void ScreenStack::study(StudyRequest request) {
    const CatalogEntry& entry = find_game(library().games(), request.transcript.game->info().name);
    const std::vector<Occupant>& seats = game().session().record().seats;
    const auto computer = std::ranges::find_if_not(seats, is_human);
    show(std::make_unique<StudyScreen>(
        services_, *this, reference_games_, entry, std::move(request),
        computer != seats.end() ? PlayerChoice::of(*computer).level : default_level));
}

void ScreenStack::switch_to(const CatalogEntry& entry) {
    return_to_game();
    games_.switch_to(entry);
}

void ScreenStack::switch_to(const GameKind& kind) {
    return_to_game();
    games_.switch_to(kind);
}

void ScreenStack::open_from_library(const std::filesystem::path& path) {
    return_to_game();
    // A study that was open must let go of its file, or it would come back as a copy.
    destroy_closed();
    if (games_.switch_to(path)) {
        return;
    }
    services_.io.finish();
    auto found = library().open(path, services_.toasts.warner());
    if (found && !found->record.can_be_played_on() && !is_due_to_send(found->record)) {
        StudyRequest request = StudyRequest::of(found->record);
        request.keep = keeping_edits_in(services_.io, *std::move(found));
        study(std::move(request));
    } else if (found) {
        games_.put_in_play(*std::move(found));
        game().save();
    }
}

void ScreenStack::destroy_closed() {
    closed_.clear();
    games_.destroy_closed();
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
