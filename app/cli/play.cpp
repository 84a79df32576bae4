#include "app/cli/play.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "app/cli/speed_flag.hpp"
#include "app/session/guest.hpp"
#include "app/session/study.hpp"
#include "app/terminal/output.hpp"
#include "app/terminal/terminal_game.hpp"
#include "app/window/launch.hpp"
#include "engine/core/text.hpp"

namespace parlor {
namespace {

struct PlayFlags {
    std::optional<std::string> game;
    std::optional<std::string> file;
    std::optional<std::string> seats;
    std::optional<std::string> level;
    std::optional<std::string> position;
    std::optional<std::string> seed;
    std::optional<std::string> save;
    std::optional<std::string> speed;
    Options options;
    bool terminal = false;
    bool board_only = false;
    bool debug = false;
    bool mute = false;
};

/// With one name given, it is a file if it looks like one and is no game's name.
void tell_game_from_file(PlayFlags& flags) {
    if (!flags.game || flags.file) {
        return;
    }
    const bool is_game = std::ranges::any_of(catalog(), [&](const CatalogEntry& entry) {
        return entry.info().name == lowercase(*flags.game);
    });
    std::error_code ignored;
    if (!is_game && (flags.game->find_first_of("./") != std::string::npos ||
                     std::filesystem::exists(*flags.game, ignored))) {
        std::swap(flags.game, flags.file);
    }
}

/// A lone word is always a player's name, so that a slip of the keys never starts a program.
bool is_command(std::string_view seat) {
    return trimmed(seat).find_first_of(" /") != std::string_view::npos;
}

/// Starts the outside engines among `--seats`.
Record with_guests(const PlayFlags& flags, Record record) {
    const auto complain = [](const std::string& text) { print_message(text); };
    const std::string list = flags.seats.value_or("");
    const std::vector<std::string_view> seats = split(list, ',');
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        if (is_command(seats[seat])) {
            record.seats.at(seat).guest =
                std::make_shared<Guest>(trimmed(seats[seat]), record.match, complain);
        }
    }
    return record;
}

Setup read_setup(const PlayFlags& flags) {
    Setup setup{.options = flags.options, .position = flags.position};
    if (flags.level) {
        setup.level = static_cast<int>(read_integer(*flags.level, "--level", min_level, max_level));
    }
    if (flags.seed) {
        setup.seed = read_seed(*flags.seed);
    }
    if (flags.seats) {
        for (const std::string_view name : split(*flags.seats, ',')) {
            setup.seats.push_back(
                {lowercase(is_command(name) ? main_player : trimmed(name)), setup.level});
        }
    }
    return setup;
}

/// Checks what the flags say against what the file holds.
Document document_in_file(const PlayFlags& flags) {
    if (flags.position || !flags.options.empty()) {
        throw UsageError{"a file holds its own position and options, so they cannot be given too"};
    }
    const CatalogEntry* const named =
        as_usage([&] { return flags.game ? &find_game(catalog(), *flags.game) : nullptr; });
    Document document = open_document(*flags.file, catalog());
    if (named != nullptr && document.entry != named) {
        throw InputError{"{} holds a game of {}, not {}", *flags.file, document.entry->info().title,
                         named->info().title};
    }
    return document;
}

/// A written game, to be played on from its end.
Record playable_record(const PlayFlags& flags, const Document& document) {
    const Collection* const games = document.collection.get();
    if (games != nullptr && games->size() > 1) {
        throw InputError{"{} holds {} games; open it with no other flags, and choose one",
                         *flags.file, games->size()};
    }
    if (const Fault* const fault = games != nullptr ? games->summary(0).fault : nullptr) {
        throw InputError{"{}, line {}: {}", *flags.file, fault->line, fault->cause};
    }
    const Transcript written =
        games != nullptr ? games->transcript(0) : document.record->study.value();
    Record record = Study{written, SIZE_MAX}.play_on(*document.entry, default_level);
    const Transcript kept = transcript_of(record);
    const bool loses_something = !(kept.tree == written.tree) ||
                                 kept.tags.size() < written.tags.size() ||
                                 kept.tag("Event") != written.tag("Event") ||
                                 kept.result.has_value() != written.result.has_value();
    std::error_code absent;
    if (flags.save && std::filesystem::equivalent(*flags.save, *flags.file, absent) &&
        loses_something) {
        throw InputError{"--save would lose the tags, notes or result in {}; name another file",
                         *flags.file};
    }
    return record;
}

Record record_in_file(const PlayFlags& flags, const Setup& setup) {
    const Document document = document_in_file(flags);
    Record record = document.record && !document.record->study ? *document.record
                                                               : playable_record(flags, document);
    if (flags.seats) {
        as_usage([&] { check_seats(*record.entry, record.match.state(), setup.seats); });
        record.seats = setup.seats;
    }
    for (Occupant& occupant : record.seats) {
        occupant.level = flags.level ? setup.level : occupant.level;
    }
    record.seed = setup.seed.value_or(record.seed);
    return record;
}

/// Empty if the command line says nothing about which game to play.
std::optional<Record> requested_record(const PlayFlags& flags) {
    const CatalogEntry& entry = *as_usage(
        [&] { return flags.game ? &find_game(catalog(), *flags.game) : &catalog().front(); });
    const Setup setup = as_usage([&] { return read_setup(flags); });
    if (flags.file) {
        return with_guests(flags, record_in_file(flags, setup));
    }
    if (!flags.game && !flags.seats && !flags.level && !flags.position && !flags.seed &&
        flags.options.empty()) {
        return std::nullopt;
    }
    // A faulty position is bad input, and anything else that fails here is bad usage.
    static_cast<void>(read_start(entry.game(), setup.options, setup.position, Venue::Screen));
    return with_guests(flags, as_usage([&] { return new_record(entry, setup); }));
}

ExitCode play(PlayFlags flags) {
    if (flags.speed) {
        static_cast<void>(speed_named(*flags.speed));
    }
    tell_game_from_file(flags);
    if (flags.terminal) {
        const Record record = requested_record(flags).value_or(new_record(catalog().front(), {}));
        play_in_terminal(record, flags.save, standard_console(record));
        return ExitCode::Done;
    }
    const char* const debug_variable = std::getenv("DEBUG");
    Launch launch{
        .save_path = flags.save,
        .board_only = flags.board_only,
        .debug = flags.debug || (debug_variable != nullptr && debug_variable == std::string{"1"}),
        .mute = flags.mute,
        .speed = flags.speed};
    if (flags.file && !flags.seats && !flags.level && !flags.seed && !flags.save) {
        // A large file is read once the window is up, where a progress bar can be shown.
        constexpr std::uintmax_t large = 4U << 20U;
        std::error_code unreadable;
        launch.file = *flags.file;
        if (const auto size = std::filesystem::file_size(launch.file, unreadable);
            size < large || size > max_document_bytes) {
            launch.document = document_in_file(flags);
        }
    } else {
        launch.record = requested_record(flags);
    }
    run_window(catalog(), launch);
    return ExitCode::Done;
}

}  // namespace

Command add_play_flags(CLI::App& program) {
    const auto flags = std::make_shared<PlayFlags>();
    std::vector<std::string> games;
    for (const CatalogEntry& entry : catalog()) {
        games.push_back(entry.info().name);
    }
    add_optional(program, "GAME", "", flags->game,
                 one_of(games) + "; without one, the last game is resumed");
    add_optional(program, "FILE", "", flags->file, "A saved game, or a file of games, to open");
    add_optional(
        program, "--seats", "LIST", flags->seats,
        "Who fills each seat, in turn order: human, computer, a named player, or an engine's "
        "command");
    add_optional(program, "--level", "N", flags->level,
                 "From 1 (a child can win) to 10 (full strength)");
    add_optional(program, "--position", "TEXT", flags->position, "Start from this position");
    add_game_option_flags(program, catalog(), flags->options);
    add_optional(program, "--seed", "N", flags->seed,
                 "The same dice and the same choices every time");
    add_optional(program, "--save", "FILE", flags->save,
                 "Write the game after every move: PDN for a .pdn name, else JSON");
    add_optional(program, "--speed", "NAME", flags->speed,
                 "Of the animations: slow, normal, fast or instant");
    program.add_flag("--terminal", flags->terminal, "Play in the terminal, with no window");
    program.add_flag("--board-only", flags->board_only, "An 800x800 window that is all board");
    program.add_flag("--debug", flags->debug, "Show the debug overlay, as DEBUG=1 does");
    program.add_flag("--mute", flags->mute, "Play no sound");
    return {&program, [flags] { return play(*flags); }};
}

}  // namespace parlor
