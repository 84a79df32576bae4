#include "app/storage/library_listing.hpp"

#include <algorithm>

#include "app/storage/record_file.hpp"
#include "engine/core/error.hpp"

namespace parlor::app {
namespace {

std::string result_text(const Record& record) {
    const auto outcome = record.match.outcome();
    if (record.study || !outcome) {
        return record.study ? tr("Study") : tr("Unfinished");
    }
    if (!outcome->winner) {
        return tr("Draw");
    }
    if (std::ranges::count_if(record.seats, is_person) == 1) {
        return is_person(record.seats[index_of(*outcome->winner)]) ? tr("You won") : tr("You lost");
    }
    return tr("{side} won", {{"side", record.match.state().seat_label(*outcome->winner)}});
}

std::string moves_text(const Match& match) {
    constexpr std::size_t quoted = 6;
    std::size_t rounds = 0;
    std::string first_moves;
    for (std::size_t ply = 0; ply < match.ply(); ++ply) {
        const State& state = *match.state_at(ply);
        rounds += ply == 0 || state.turn().seat < match.state_at(ply - 1)->turn().seat ? 1U : 0U;
        first_moves += ply < quoted ? "  " + state.move_text(match.move_at(ply)) : "";
    }
    const std::string length = tr_plural("{count} move", "{count} moves", rounds);
    return rounds > 0 ? length + ":" + first_moves : length;
}

std::string players_text(const Record& record) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < record.seats.size(); ++i) {
        const Seat seat = seat_at(i);
        names.push_back(record.study ? player_name(*record.study, seat)
                                     : record.occupant_title(seat));
    }
    // Neighbours with the same name are listed once.
    if (names.size() > 2) {
        names.erase(std::unique(names.begin(), names.end()), names.end());
    }
    std::string text;
    for (const std::string& name : names) {
        text += (text.empty() ? "" : " – ") + name;
    }
    return text;
}

}  // namespace

LibraryListing list_library(const Library& library, const GameKind& kind, std::size_t most,
                            const std::stop_token& stop,
                            const std::function<void(const LibraryListing&)>& on_progress) {
    constexpr std::size_t first_lines = 16;
    std::size_t lines_to_report = first_lines;
    LibraryListing listing;
    for (const std::filesystem::path& path : library.files(kind, Library::Filter::All)) {
        if (stop.stop_requested() || listing.lines.size() >= most) {
            break;
        }
        try {
            const Record record = load_record(path, {&kind.entry(), 1});
            if (record.match.length() > 0 || record.study) {
                listing.lines.push_back({path, record.started, players_text(record),
                                         result_text(record), moves_text(record.match)});
            }
            if (const auto level_result = LevelResult::of(record);
                level_result && record.kind() == kind) {
                listing.results.push_back(*level_result);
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
