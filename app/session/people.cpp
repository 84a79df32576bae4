#include "app/session/people.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view unknown_name = "?";

Occupant occupant_named(std::string_view tag, const CatalogEntry& entry) {
    for (const PlayerKind& kind : entry.players()) {
        for (int level = min_level;
             level <= top_level(entry, kind.name) && kind.levels == Levels::Ten; ++level) {
            if (ComputerSeat computer{kind.name, level}; tag == occupant_tag(computer, entry)) {
                return computer;
            }
        }
    }
    // Version 0.1 called every person "Human".
    if (tag == unknown_name || tag == "Human") {
        return PersonSeat{};
    }
    return PersonSeat{clean_name(tag.substr(0, character_start(tag, longest_name)))};
}

/// Short enough to leave room for the rest of a sentence.
std::string short_name(const std::string& name) {
    constexpr std::size_t most_characters = 24;
    std::size_t characters = 0;
    for (std::size_t at = 0; at < name.size(); ++at) {
        if (character_start(name, at) == at && ++characters > most_characters) {
            return fmt::format("{}…", trimmed(name.substr(0, character_start(name, at - 1))));
        }
    }
    return name;
}

}  // namespace

std::string clean_name(std::string_view typed) {
    std::string spaced{typed};
    std::ranges::replace_if(spaced, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    std::string name = fmt::format("{}", fmt::join(words(spaced), " "));
    if (name.size() > longest_name) {
        throw InputError{tr("{name} is too long for a name or title; the limit is {limit} bytes",
                            {{"name", in_quotes(name)}, {"limit", longest_name}})};
    }
    return name;
}

bool is_same_name(std::string_view a, std::string_view b) {
    return a == b || folded(a) == folded(b);
}

void require_different_names(const std::vector<std::string>& names) {
    for (auto name = names.begin(); name != names.end(); ++name) {
        const auto is_same = [&](const std::string& other) { return is_same_name(*name, other); };
        if (!name->empty() && std::any_of(names.begin(), name, is_same)) {
            throw InputError{tr("two people are called {name}. Give them different names",
                                {{"name", in_quotes(*name)}})};
        }
    }
}

SeatNames names_of(const std::vector<Occupant>& seats, const State& state) {
    SeatNames names = SeatNames::of_sides(state);
    const bool is_alone = std::ranges::count_if(seats, is_person) == 1;
    const bool has_one_computer = std::ranges::count_if(seats, is_human) + 1 == std::ssize(seats);
    for (std::size_t index = 0; index < seats.size(); ++index) {
        SeatNames::Entry& entry = names.seats.at(index);
        entry.is_computer = !is_human(seats[index]);
        entry.player = short_name(name_of(seats[index]));
        if (entry.is_computer && has_one_computer) {
            entry.player = tr("Computer");
        } else if (is_alone && is_person(seats[index]) && entry.player.empty()) {
            entry.player = tr("You");
            names.you = seat_at(index);
        }
    }
    return names;
}

std::string occupant_tag(const Occupant& occupant, const CatalogEntry& entry) {
    if (is_human(occupant) && name_of(occupant).empty()) {
        return std::string{unknown_name};
    }
    return in_english([&] { return occupant_title(occupant, entry); });
}

std::vector<Occupant> seats_named_in(const Transcript& transcript, const CatalogEntry& entry) {
    std::vector<Occupant> seats;
    const std::size_t count = transcript.start->seat_names().size();
    while (seats.size() < count) {
        seats.push_back(occupant_named(
            transcript.tag(transcript.start->seat_title(seat_at(seats.size()))), entry));
    }
    return seats;
}

}  // namespace parlor::app
