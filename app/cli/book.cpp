#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/console/interruption.hpp"
#include "app/console/output.hpp"
#include "app/console/printable.hpp"
#include "app/console/progress_line.hpp"
#include "app/platform/durable_file.hpp"
#include "app/platform/file_lock.hpp"
#include "app/platform/files.hpp"
#include "app/platform/folders.hpp"
#include "app/storage/json.hpp"
#include "engine/core/book_keeper.hpp"
#include "engine/core/opening_book.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::cli {
namespace {

/// Null if the game has no book under its usual rules.
BookKeeper* book_keeper_of(const CatalogEntry& entry) {
    const OpeningBook* const book = entry.game().opening_book_under({});
    return book != nullptr ? &book->keeper() : nullptr;
}

struct BookFlags {
    std::optional<std::string> game;
    std::optional<std::string> positions;
    std::optional<std::string> nodes;
    std::optional<std::string> jobs;
    bool json = false;

    [[nodiscard]] const CatalogEntry& chosen_game() const {
        if (!game) {
            const auto found = std::ranges::find_if(catalog(), book_keeper_of);
            if (found == catalog().end()) {
                throw InputError{tr("no game has an opening book")};
            }
            return *found;
        }
        const CatalogEntry& named = find_game(catalog(), *game);
        if (book_keeper_of(named) == nullptr) {
            throw InputError{tr("{game} has no opening book", {{"game", named.info().name}})};
        }
        return named;
    }

    [[nodiscard]] BookGrowth growth() const {
        constexpr std::int64_t most_positions = 1'000'000;
        constexpr std::int64_t most_nodes = 1'000'000'000;
        return {.positions = static_cast<std::size_t>(
                    read_integer(positions.value_or("1"), "--positions", 1, most_positions)),
                .nodes = static_cast<std::uint64_t>(
                    read_integer(nodes.value_or("300000"), "--nodes", 1, most_nodes)),
                .jobs = read_jobs(jobs, core_count())};
    }
};

/// Zero if there is no copy.
std::size_t size_of_own_book(const BookKeeper& keeper) {
    try {
        return keeper.own_size();
    } catch (const InputError& error) {
        throw InputError{tr("{problem}; remove the file to begin again from the built-in book",
                            {{"problem", error.what()}})};
    }
}

/// False if it was stopped.
bool grow_with_progress(BookKeeper& keeper, BookGrowth growth) {
    const std::filesystem::path file = keeper.file();
    if (file.empty()) {
        throw InputError{tr("there is no folder for the book; set HOME or XDG_DATA_HOME")};
    }
    const FileLock lock{file};
    if (lock.is_held_elsewhere()) {
        throw InputError{tr("another Parlor is growing {file}", {{"file", file.string()}})};
    }
    const std::size_t own_size = size_of_own_book(keeper);
    const std::size_t first_size = own_size > 0 ? own_size : keeper.built_in_size();
    if (first_size >= growth.positions) {
        return true;
    }
    remove_stale_temporaries_beside(file);
    const Interruption interruption;
    std::size_t size = first_size;
    ProgressLine line{[&] {
        const double fraction = static_cast<double>(size - first_size) /
                                static_cast<double>(growth.positions - first_size);
        return progress_bar_with_percent(fraction) + "  " +
               tr_plural("{count} position", "{count} positions", size);
    }};
    growth.stop = interruption.token();
    growth.on_progress = [&](std::size_t now) {
        size = std::clamp(now, first_size, growth.positions);
        line.update();
    };
    keeper.grow(growth, [&](std::string_view bytes) { write_atomically(file, bytes); });
    return !growth.stop.stop_requested();
}

std::string book_text(const BookKeeper& keeper, std::size_t own_size) {
    std::string text =
        tr_plural("The built-in book has {count} position.",
                  "The built-in book has {count} positions.", keeper.built_in_size()) +
        '\n';
    if (own_size == 0) {
        return text + tr("You have no copy of your own. A larger --positions grows one.") + '\n';
    }
    return text +
           tr_plural("Your own copy has {count} position, and is used in its place.",
                     "Your own copy has {count} positions, and is used in its place.", own_size) +
           '\n' + tr("file: {file}", {{"file", printable(keeper.file().string())}}) + '\n';
}

ExitCode run_book(const BookFlags& flags) {
    const CatalogEntry& game = *as_usage([&] { return &flags.chosen_game(); });
    BookKeeper& keeper = *book_keeper_of(game);
    const BookGrowth growth = as_usage([&] { return flags.growth(); });
    if (flags.positions && !grow_with_progress(keeper, growth)) {
        throw InputError{
            tr("stopped; the same command goes on from the positions that were saved")};
    }
    const std::size_t own_size = size_of_own_book(keeper);
    print_report(flags.json ? to_text(Json{{"game", game.info().name},
                                           {"built_in_positions", keeper.built_in_size()},
                                           {"own_positions", own_size},
                                           {"file", keeper.file().string()}})
                            : book_text(keeper, own_size));
    return ExitCode::Done;
}

}  // namespace

Command add_book_command(CLI::App& program) {
    CLI::App& command = *program.add_subcommand(
        "book", tr("Grow your own copy of the opening book, or check the one that is there"));
    const auto flags = std::make_shared<BookFlags>();
    add_optional(command, "GAME", "", flags->game,
                 tr("The game; the first that has a book by default"));
    CLI::Option* const positions =
        add_optional(command, "--positions", "N", flags->positions,
                     tr("Grow your copy until it has so many positions"));
    add_optional(command, "--nodes", "N", flags->nodes,
                 tr("Nodes to search for each new position; 300000 by default"))
        ->needs(positions);
    add_optional(command, "--jobs", "N", flags->jobs, tr("Threads; one for each core by default"))
        ->needs(positions);
    command.add_flag("--json", flags->json, tr("Print the figures as JSON"));
    return {&command, [flags] { return run_book(*flags); }};
}

void use_books_of_user() {
    const std::filesystem::path data = Folders::of_user().data;
    const auto warn = [](const std::string& problem) {
        print_message(tr("{problem}; the built-in book is used instead", {{"problem", problem}}));
    };
    for (const CatalogEntry& entry : catalog()) {
        if (BookKeeper* const keeper = book_keeper_of(entry); keeper != nullptr && !data.empty()) {
            keeper->use_file(data / "books" / (entry.info().name + ".book"), warn);
        }
    }
}

}  // namespace parlor::app::cli
