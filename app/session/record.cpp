#include "app/session/record.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ctime>
#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/session/people.hpp"
#include "engine/core/dice.hpp"
#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

StatePtr start_of(const Game& game, const Options& options, const Setup& setup) {
    if (setup.position) {
        return game.read_position(*setup.position, options);
    }
    StatePtr usual = game.start(options);
    if (!setup.odds) {
        return usual;
    }
    const auto [favoured, step] = *setup.odds;
    const std::vector<Odds> odds = index_of(favoured) < usual->seat_names().size()
                                       ? game.odds(*usual, favoured)
                                       : std::vector<Odds>{};
    if (step >= odds.size()) {
        throw InputError{tr("this game cannot be played at those odds")};
    }
    return odds[step].start;
}

}  // namespace

std::string local_time_now() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    // Clang 22 cannot compile the formatter for times in fmt 10.1.
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M:%S", &local)};
}

bool Record::is_blank() const {
    return match.length() == 0 && !match.outcome() && !study && !notes && !correspondence &&
           title.empty();
}

std::vector<Occupant> Record::players() const {
    return study ? seats_named_in(*study, *entry) : seats;
}

Move Record::roll() const {
    return Dice{seed}.choose(match, {}).move;
}

std::uint64_t Record::seed_at(std::size_t ply) const {
    return Random::stream(~seed, ply).next();
}

Labels Record::labels() const {
    Labels result{title};
    for (const Occupant& occupant : players()) {
        result.names.push_back(is_human(occupant) ? std::optional{name_of(occupant)}
                                                  : std::nullopt);
    }
    return result;
}

void Record::relabel(const Labels& changed) {
    const Labels before = labels();
    std::optional<Transcript> written = notes ? *notes : study;
    title = changed.title;
    for (std::size_t seat = 0; seat < std::min(seats.size(), changed.names.size()); ++seat) {
        const auto& name = changed.names[seat];
        if (name && name != before.names[seat]) {
            set_name(seats[seat], *name);
            if (written) {
                written->set_tag(written->start->seat_title(seat_at(seat)),
                                 occupant_tag(seats[seat], *entry));
            }
        }
    }
    if (notes) {
        notes = std::make_shared<const Transcript>(written.value());
    } else {
        study = written;
    }
}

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
    const StatePtr start = start_of(game, options, setup);
    // A position may imply options of its own, such as a board too large to draw.
    static_cast<void>(resolve_options(game.info().options, start->options(), venue));

    std::vector<Occupant> seats = setup.seats;
    if (seats.empty()) {
        seats.assign(start->seat_names().size(), ComputerSeat{.level = setup.level});
        seats.front() = PersonSeat{.stand_in_level = setup.level};
    }
    check_seats(entry, *start, seats);
    for (Occupant& occupant : seats) {
        occupant = within_levels(occupant, entry);
    }

    return {.entry = &entry,
            .match = Match{game, start},
            .seats = std::move(seats),
            .seed = setup.seed ? *setup.seed : std::random_device{}(),
            .started = local_time_now(),
            .odds = setup.position ? std::nullopt : setup.odds};
}

Record rematch_of(const Record& record) {
    const State& start = *record.match.state_at(0);
    Setup setup{.options = start.options(), .position = start.text(), .seats = record.seats};
    // Everybody moves up one seat, and odds go with the person who had them.
    std::ranges::rotate(setup.seats, setup.seats.begin() + 1);
    if (record.odds) {
        const std::size_t count = setup.seats.size();
        setup.position.reset();
        setup.odds = {seat_at((index_of(record.odds->favoured) + count - 1) % count),
                      record.odds->step};
    }
    Record again = new_record(*record.entry, setup);
    if (record.clocks) {
        again.clocks = Clocks::set_to(record.clocks->control);
    }
    again.opening_plies = std::min(record.opening_plies, record.match.ply());
    for (std::size_t ply = 0; ply < again.opening_plies; ++ply) {
        again.match.play(record.match.move_at(ply));
    }
    return again;
}

}  // namespace parlor::app
