#include "app/storage/library_listing.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/session/correspondence.hpp"
#include "app/session/levels.hpp"
#include "app/session/people.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"

namespace parlor::app {
namespace {

std::string result_text(const Record& record, const SeatNames& names) {
    const auto outcome = record.match.outcome();
    if (record.study && !outcome) {
        return tr("Study");
    }
    if (is_due_to_send(record)) {
        return tr("To be sent");
    }
    if (!outcome) {
        const Seat mover = record.match.state().turn().seat;
        return tr(names.form(mover, tr_later("Your move"), tr_later("{name} to move")),
                  {{"name", names[mover]}});
    }
    if (!outcome->winner) {
        return tr("Draw");
    }
    return tr(names.form(*outcome->winner, tr_later("You won"), tr_later("{name} won")),
              {{"name", names[*outcome->winner]}});
}

std::string players_text(const std::vector<Occupant>& seats, const SeatNames& names) {
    const auto computers =
        static_cast<std::uint64_t>(std::ranges::count_if(seats, std::not_fn(is_human)));
    std::vector<std::string> parts;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        if (is_human(seats[seat])) {
            parts.push_back(names[seat_at(seat)]);
        } else if (computers == 1) {
            parts.push_back(tr("Computer ({level})",
                               {{"level", level_name(PlayerChoice::of(seats[seat]).level)}}));
        }
    }
    if (computers > 1) {
        parts.push_back(tr_plural("{count} computer", "{count} computers", computers));
    }
    return fmt::format("{}", fmt::join(parts, " – "));
}

}  // namespace

LibraryLine LibraryLine::of(const std::filesystem::path& path, const Record& record) {
    const std::vector<Occupant> seats = record.players();
    const SeatNames names = names_of(seats, record.match.state());
    LibraryLine line{path,
                     record.kind(),
                     record.match.state_at(record.match.ply()),
                     record.labels(),
                     players_text(seats, names),
                     result_text(record, names),
                     record.started.substr(0, record.started.find(' ')),
                     record.can_be_played_on() || is_due_to_send(record)};
    line.searched_text = folded(fmt::format("{} {} {} {} {}", record.title, line.players,
                                            line.kind.title(), line.result, line.date));
    for (const Occupant& occupant : seats) {
        line.searched_text += ' ' + folded(name_of(occupant));
    }
    return line;
}

LibraryListing list_games(const std::vector<std::filesystem::path>& files, Catalog games,
                          const std::stop_token& stop,
                          const std::function<void(const LibraryListing&)>& on_progress) {
    constexpr std::size_t first_lines = 16;
    std::size_t lines_to_report = first_lines;
    LibraryListing listing;
    for (const std::filesystem::path& path : files) {
        if (stop.stop_requested()) {
            break;
        }
        try {
            const Record record = load_record(path, games);
            if (!record.is_blank()) {
                listing.lines.push_back(LibraryLine::of(path, record));
            }
            if (auto result = PlayedResult::of(record)) {
                listing.results.push_back(*std::move(result));
            }
        } catch (const InputError&) {
            ++listing.unreadable;
        }
        if (on_progress && listing.lines.size() == lines_to_report) {
            on_progress(listing);
            lines_to_report += lines_to_report / 4;
        }
    }
    return listing;
}

}  // namespace parlor::app
