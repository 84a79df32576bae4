#include "app/session/record.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ctime>
#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

std::string local_time_now() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    // Clang 22 cannot compile the formatter for times in fmt 10.1.
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M:%S", &local)};
}

/// "2026.03.14". In any form but the year first, the day and the month could be mistaken.
std::string date_tag(std::string_view started) {
    constexpr std::string_view unknown = "????.??.??";
    std::string date{unknown};
    for (std::size_t i = 0; i < date.size(); ++i) {
        const bool wants_digit = unknown[i] == '?';
        if (i >= started.size() || is_digit(started[i]) != wants_digit) {
            return std::string{unknown};
        }
        date[i] = wants_digit ? started[i] : '.';
    }
    return date;
}

/// The written game with the moves of the match as its main line.
Transcript played_on(Transcript written, const Match& match) {
    MoveTree& tree = written.tree;
    const MoveTree::Id old_end = tree.line_end(MoveTree::root);
    MoveTree::Id node = MoveTree::root;
    for (std::size_t ply = 0; ply < match.ply(); ++ply) {
        const auto known = tree.find_child(node, match.move_at(ply));
        node = known ? *known : tree.add(node, match.move_at(ply));
    }
    tree.promote(node);
    if (match.outcome() || tree.line_end(node) != old_end) {
        set_result(written, match.outcome());
    }
    return written;
}

}  // namespace

std::string Record::occupant_title(Seat seat) const {
    return app::occupant_title(seats.at(index_of(seat)), *entry);
}

std::uint64_t read_seed(std::string_view text) {
    std::uint64_t seed = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, seed);
    if (error != std::errc{} || stop != end) {
        throw InputError{
            tr("seed must be a whole number from 0 to {most}, not {text}",
               {{"most", std::numeric_limits<std::uint64_t>::max()}, {"text", in_quotes(text)}})};
    }
    return seed;
}

void check_seats(const CatalogEntry& entry, const State& state,
                 const std::vector<Occupant>& seats) {
    const std::vector<std::string> names = state.seat_names();
    if (seats.size() != names.size()) {
        throw InputError{tr_plural(
            "this game has {seats} seats ({names}), but one player is named",
            "this game has {seats} seats ({names}), but {count} players are named", seats.size(),
            {{"seats", names.size()}, {"names", fmt::format("{}", fmt::join(names, ", "))}})};
    }
    for (const Occupant& occupant : seats) {
        if (const auto* const computer = std::get_if<ComputerSeat>(&occupant)) {
            static_cast<void>(entry.player(computer->player));
        }
    }
}

Record new_record(const CatalogEntry& entry, const Setup& setup, Frontend venue) {
    const Game& game = entry.game();
    const Options options = resolve_options(game.info().options, setup.options, venue);
    const StatePtr start =
        setup.position ? game.read_position(*setup.position, options) : game.start(options);
    // A position may imply options of its own, such as a board too large to draw.
    static_cast<void>(resolve_options(game.info().options, start->options(), venue));

    std::vector<Occupant> seats = setup.seats;
    if (seats.empty()) {
        seats.assign(start->seat_names().size(), ComputerSeat{.level = setup.level});
        seats.front() = PersonSeat{.stand_in_level = setup.level};
    }
    check_seats(entry, *start, seats);

    return {.entry = &entry,
            .match = Match{game, start},
            .seats = std::move(seats),
            .seed = setup.seed ? *setup.seed : std::random_device{}(),
            .started = local_time_now()};
}

Record rematch_of(const Record& record) {
    const State& start = *record.match.state_at(0);
    Record again =
        new_record(*record.entry,
                   {.options = start.options(), .position = start.text(), .seats = record.seats});
    if (record.clocks) {
        again.clocks = Clocks::set_to(record.clocks->control);
    }
    again.opening_plies = std::min(record.opening_plies, record.match.ply());
    for (std::size_t ply = 0; ply < again.opening_plies; ++ply) {
        again.match.play(record.match.move_at(ply));
    }
    return again;
}

Transcript transcript_of(const Record& record) {
    if (record.study) {
        return *record.study;
    }
    Transcript transcript = record.continued ? played_on(*record.continued, record.match)
                                             : Transcript::of(record.match);
    if (!transcript.tags.empty()) {
        return transcript;
    }
    transcript.tags = {{"Event", tr("Parlor game")}, {"Date", date_tag(record.started)}};
    for (std::size_t index = 0; index < record.seats.size(); ++index) {
        const Seat seat = seat_at(index);
        transcript.set_tag(transcript.start->seat_title(seat), record.occupant_title(seat));
    }
    return transcript;
}

std::string player_name(const Transcript& transcript, Seat seat) {
    const std::string name = transcript.tag(transcript.start->seat_title(seat));
    return name.empty() ? transcript.start->seat_label(seat) : name;
}

void set_result(Transcript& transcript, std::optional<Outcome> result) {
    std::erase_if(transcript.tags, [](const Tag& tag) { return tag.name == "Result"; });
    transcript.result = std::move(result);
}

Record record_of(const CatalogEntry& entry, Transcript transcript) {
    Match match = transcript.match_at(transcript.tree.line_end(MoveTree::root));
    if (transcript.result && !match.outcome()) {
        match.conclude(*transcript.result);
    }
    const std::size_t seats = transcript.start->seat_names().size();
    return {.entry = &entry,
            .match = std::move(match),
            .seats = std::vector<Occupant>(seats),
            .started = local_time_now(),
            .study = std::move(transcript)};
}

}  // namespace parlor::app
