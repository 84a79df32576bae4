#include <algorithm>
#include <cstdio>

#include "app/cli/commands.hpp"
#include "app/cli/encoding_flag.hpp"
#include "app/cli/open_with_progress.hpp"
#include "app/cli/rules_flag.hpp"
#include "app/cli/speed_flag.hpp"
#include "app/console/output.hpp"
#include "app/language/language.hpp"
#include "app/platform/environment.hpp"
#include "app/platform/files.hpp"
#include "app/platform/folders.hpp"
#include "app/platform/locale.hpp"
#include "app/players/supervised_engine.hpp"
#include "app/session/people.hpp"
#include "app/session/study.hpp"
#include "app/storage/settings.hpp"
#include "app/storage/stored_file.hpp"
#include "app/terminal/terminal_game.hpp"
#include "app/ui/shell/launch.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::cli {
namespace {

struct PlayFlags {
    std::optional<std::string> game;
    std::optional<std::string> file;
    std::optional<std::string> seats;
    std::optional<std::string> names;
    std::optional<std::string> level;
    std::optional<std::string> position;
    std::optional<std::string> seed;
    std::optional<std::string> save;
    std::optional<std::string> speed;
    std::string encoding;
    Options options;
    bool terminal = false;
    bool board_only = false;
    bool debug = false;
    bool mute = false;
};

/// With one name given, it is a file if it looks like one and is no game's name.
void separate_game_from_file(PlayFlags& flags) {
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

/// A lone word is always a player's name, so that a typing mistake never starts a program.
bool is_command(std::string_view seat) {
    return trimmed(seat).find_first_of(" /\\") != std::string_view::npos;
}

/// Starts the outside engines among `--seats`.
Record with_outside_engines(const PlayFlags& flags, Record record) {
    const auto report = [](const std::string& text) { print_message(text); };
    const std::string list = flags.seats.value_or("");
    const std::vector<std::string_view> seats = split(list, ',');
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        if (is_command(seats[seat])) {
            record.seats.at(seat) = EngineSeat{
                std::make_shared<SupervisedEngine>(trimmed(seats[seat]), record.match, report),
                PlayerChoice::of(record.seats.at(seat)).level};
        }
    }
    return record;
}

std::string name_in_flag(std::string_view typed) {
    try {
        return clean_name(decode_text(std::string{typed}));
    } catch (const InputError& error) {
        throw UsageError{tr("--names cannot take {name}: {cause}",
                            {{"name", in_quotes(typed)}, {"cause", error.what()}})};
    }
}

/// Gives `--names` to the people. Without `--seats`, each name makes its seat a person's.
void name_people(const PlayFlags& flags, Record& record) {
    if (!flags.names) {
        return;
    }
    std::vector<std::string> names;
    std::ranges::transform(split(*flags.names, ','), std::back_inserter(names), name_in_flag);
    as_usage([&] { require_different_names(names); });
    auto seat = record.seats.begin();
    for (const std::string& name : names) {
        const bool keeps_seats =
            flags.seats || std::ranges::count_if(record.seats, is_human) >= std::ssize(names);
        seat = keeps_seats ? std::find_if(seat, record.seats.end(), is_human) : seat;
        if (seat == record.seats.end()) {
            throw UsageError{tr("--names has {name}, who has no seat in this game",
                                {{"name", in_quotes(name)}})};
        }
        *seat =
            is_human(*seat) ? *seat : PersonSeat{.stand_in_level = PlayerChoice::of(*seat).level};
        set_name(*seat++, name);
    }
}

/// Fills the seats as `--seats` and `--names` say.
Record with_players(const PlayFlags& flags, Record record) {
    if (flags.level && names_maximum(*flags.level)) {
        as_usage([&] { require_maximum(*record.entry); });
    }
    name_people(flags, record);
    return with_outside_engines(flags, std::move(record));
}

Setup read_setup(const PlayFlags& flags) {
    Setup setup{.options = flags.options, .position = flags.position};
    if (flags.level && names_maximum(*flags.level)) {
        setup.level = maximum_level;
    } else if (flags.level) {
        setup.level = static_cast<int>(read_integer(*flags.level, "--level", min_level, max_level));
    }
    if (flags.seed) {
        setup.seed = read_seed(*flags.seed);
    }
    if (flags.seats) {
        for (const std::string_view name : split(*flags.seats, ',')) {
            setup.seats.push_back(
                PlayerChoice{lowercase(is_command(name) ? main_player : trimmed(name)), setup.level}
                    .occupant());
        }
    }
    return setup;
}

/// Throws UsageError for a flag that does not go with a file.
ReadingChoices reading_choices(const PlayFlags& flags) {
    const auto rules = flags.options.find("rules");
    const bool names_rules = rules != flags.options.end();
    if (flags.position || flags.options.size() > (names_rules ? 1 : 0)) {
        throw UsageError{
            tr("a file holds its own position and options, so they cannot be given too")};
    }
    return {flags.encoding, {names_rules ? rules_of_file_named(rules->second) : ""}};
}

/// Checks what the flags say against what the file holds.
Document document_in_file(const PlayFlags& flags) {
    const ReadingChoices choices = reading_choices(flags);
    const CatalogEntry* const named = flags.game ? &game_named(*flags.game) : nullptr;
    Document document = open_document(*flags.file, catalog(), with_own_rules(choices));
    if (document.record && !choices.rules.named.empty()) {
        throw UsageError{tr("a record names its own rules, so --rules cannot be given too")};
    }
    if (named != nullptr && document.entry != named) {
        throw InputError{tr("{file} holds a game of {found}, not {wanted}",
                            {{"file", *flags.file},
                             {"found", tr(document.entry->info().title)},
                             {"wanted", tr(named->info().title)}})};
    }
    return document;
}

/// A written game, to be played on from its end.
Record playable_record(const PlayFlags& flags, const Document& document) {
    const Collection* const games = document.collection.get();
    if (games != nullptr && games->size() > 1) {
        throw InputError{
            tr_plural("{file} holds {count} game; open it with no other flags, and choose one",
                      "{file} holds {count} games; open it with no other flags, and choose one",
                      games->size(), {{"file", *flags.file}})};
    }
    if (const ParseError* const error = games != nullptr ? games->summary(0).fault : nullptr) {
        throw InputError{
            tr("{file}, line {line}: {cause}",
               {{"file", *flags.file}, {"line", error->line}, {"cause", error->cause}})};
    }
    const Transcript written =
        games != nullptr ? games->transcript(0) : document.record->study.value();
    Record record = Study{written, SIZE_MAX}.play_on(*document.entry, default_level);
    // The new game forgets its history if the written one went on past a counted draw.
    if (record.match.ply() == written.match_at(MoveTree::root).length()) {
        record.continued = std::make_shared<const Transcript>(written);
    }
    // A record of a game in play has no place for tags or notes.
    const Transcript moves_alone = Transcript::of(record.match);
    const bool loses_notes = (games == nullptr || !record.continued) &&
                             (!written.tags.empty() || !(moves_alone.tree == written.tree));
    const bool loses_result =
        (written.result || !written.tag("Result").empty()) && !moves_alone.result;
    if (flags.save && is_same_file(*flags.save, *flags.file) && (loses_notes || loses_result)) {
        throw InputError{
            loses_result ? tr("--save would lose the result in {file}; name another file",
                              {{"file", *flags.file}})
                         : tr("--save would lose the tags or notes in {file}; name another file",
                              {{"file", *flags.file}})};
    }
    return record;
}

Record record_in_file(const PlayFlags& flags, const Setup& setup, const Document& document) {
    Record record = document.record && !document.record->study ? *document.record
                                                               : playable_record(flags, document);
    if (flags.seats) {
        as_usage([&] { check_seats(*record.entry, record.match.state(), setup.seats); });
        record.seats = setup.seats;
    }
    for (Occupant& occupant : record.seats) {
        if (flags.level) {
            occupant = with_choice(occupant, {PlayerChoice::of(occupant).player, setup.level});
        }
        occupant = within_levels(occupant, *record.entry);
    }
    record.seed = setup.seed.value_or(record.seed);
    return record;
}

/// Empty if the command line says nothing about which game to play. `origin` is set to where in a
/// file the game is.
std::optional<Record> requested_record(const PlayFlags& flags, Origin& origin) {
    const CatalogEntry& entry = flags.game ? game_named(*flags.game) : catalog().front();
    const Setup setup = as_usage([&] { return read_setup(flags); });
    if (flags.file) {
        const Document document = document_in_file(flags);
        print_detected_rules(document);
        origin = Origin::of(document, 0);
        return with_players(flags, record_in_file(flags, setup, document));
    }
    if (!flags.game && !flags.seats && !flags.names && !flags.level && !flags.position &&
        !flags.seed && flags.options.empty()) {
        return std::nullopt;
    }
    // A wrong position is bad input, and anything else that fails here is bad usage.
    static_cast<void>(read_start(entry.game(), setup.options, setup.position, Frontend::Screen));
    return with_players(flags, as_usage([&] { return new_record(entry, setup); }));
}

Settings settings_of_user() {
    Settings settings;
    StoredFile{settings_file_in(Folders::of_user().config)}.load(
        [&](std::string_view text) { settings = settings_from_json(text); },
        [](const std::string& warning) { print_message(warning); });
    return settings;
}

ExitCode play(PlayFlags flags) {
    if (flags.speed) {
        static_cast<void>(speed_named(*flags.speed));
    }
    separate_game_from_file(flags);
    if (!flags.encoding.empty() && !flags.file) {
        throw UsageError{tr("--encoding is for a file to open")};
    }
    const bool only_opens_file = flags.file && !flags.terminal && !flags.seats && !flags.names &&
                                 !flags.level && !flags.seed && !flags.save;
    Origin origin;
    std::optional<Record> record = only_opens_file ? std::nullopt : requested_record(flags, origin);
    const auto save_file = flags.save ? std::make_shared<SaveFile>(*flags.save, origin) : nullptr;
    if (flags.terminal) {
        const Record game = record.value_or(new_record(catalog().front(), {}));
        const Settings settings = settings_of_user();
        const LanguageInUse language{language_for(settings.language, system_languages())};
        Terminal terminal = standard_terminal(game);
        terminal.resources = settings.resources;
        play_in_terminal(game, save_file.get(), terminal);
        return ExitCode::Done;
    }
    ui::Launch launch{.record = std::move(record),
                      .save_file = save_file,
                      .board_only = flags.board_only,
                      .debug = flags.debug || environment_variable("DEBUG") == "1",
                      .mute = flags.mute,
                      .speed = flags.speed};
    if (only_opens_file) {
        // A large file is read once the window is up, where a progress bar can be shown.
        constexpr std::uintmax_t large = 4U << 20U;
        std::error_code unreadable;
        launch.file = *flags.file;
        launch.reading = reading_choices(flags);
        if (const auto size = std::filesystem::file_size(launch.file, unreadable);
            size < large || size > max_document_megabytes << 20U) {
            launch.document = document_in_file(flags);
        }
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
                 tr("{games}; without one, the last game is resumed", {{"games", one_of(games)}}));
    add_optional(program, "FILE", "", flags->file, tr("A saved game, or a file of games, to open"));
    add_optional(
        program, "--seats", "LIST", flags->seats,
        tr("Who fills each seat, in turn order: human, computer, a named player, or an engine's "
           "command"));
    add_optional(program, "--names", "LIST", flags->names,
                 tr("The people's names, in seat order, with commas between"));
    add_optional(program, "--level", "N", flags->level,
                 tr("From 1 (a child can win) to 10, or max for the Maximum level"));
    add_optional(program, "--position", "TEXT", flags->position, tr("Start from this position"));
    add_game_option_flags(program, catalog(), flags->options);
    add_optional(program, "--seed", "N", flags->seed,
                 tr("The same dice and the same choices every time"));
    add_optional(program, "--save", "FILE", flags->save,
                 tr("Write the game after every move: PDN for a .pdn name, else JSON"));
    add_encoding_flag(program, flags->encoding);
    add_optional(program, "--speed", "NAME", flags->speed,
                 tr("Of the animations: slow, normal, fast or instant"));
    program.add_flag("--terminal", flags->terminal, tr("Play in the terminal, with no window"));
    program.add_flag("--board-only", flags->board_only, tr("An 800x800 window that is all board"));
    program.add_flag("--debug", flags->debug, tr("Show the debug overlay, as DEBUG=1 does"));
    program.add_flag("--mute", flags->mute, tr("Play no sound"));
    return {&program, [flags] { return play(*flags); }};
}

}  // namespace parlor::app::cli
