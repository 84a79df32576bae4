#include "app/ui/dialogs/new_game/seat_form.hpp"

#include <algorithm>
#include <ranges>

#include "app/session/levels.hpp"
#include "app/session/people.hpp"
#include "engine/core/text.hpp"
#include "render/views/common/face.hpp"

namespace parlor::app::ui {
namespace {

std::string player_description(const std::string& player, const Help& help) {
    if (help.players.contains(player)) {
        return help.players.at(player);
    }
    if (player == "mcts") {
        return tr("Tries each move in many random games.");
    }
    return player == "random" ? tr("Makes any legal move.") : "";
}

}  // namespace

SeatForm::SeatForm(const Record& previous, const Settings& settings,
                   std::function<void(Seat)> pick_name)
    : entry_{*previous.entry},
      settings_{settings},
      pick_name_{std::move(pick_name)},
      start_{previous.match.state_at(0)} {
    const auto& seats = previous.seats;
    const auto computer = std::ranges::find_if_not(seats, is_human);
    level_ = PlayerChoice::of(computer != seats.end() ? *computer : seats.front()).level;
    if (std::ranges::count_if(seats, is_human) > 1) {
        company_ = std::ranges::any_of(seats, is_remote) ? Company::FarAway : Company::Friends;
    }
    for (std::size_t seat = 0; seat < places_.size(); ++seat) {
        const Occupant occupant = seat < seats.size() ? seats[seat] : friend_seat();
        places_[seat] = {occupant, TextField{name_of(occupant)}};
    }
}

Occupant SeatForm::friend_seat() const {
    switch (company_) {
        case Company::Friends: return PersonSeat{.stand_in_level = level_};
        case Company::FarAway: return RemoteSeat{};
        default: return ComputerSeat{.level = level_};
    }
}

void SeatForm::set_company(Company company) {
    if (std::exchange(company_, company) == company) {
        return;
    }
    const std::size_t own = index_of(own_seat());
    for (std::size_t seat = 0; seat < places_.size(); ++seat) {
        places_[seat].occupant = seat == own ? PersonSeat{.stand_in_level = level_} : friend_seat();
    }
    if (company == Company::Computer && !settings_.own_name.empty()) {
        places_[own].name.set_text(settings_.own_name);
    }
}

void SeatForm::set_start(StatePtr start) {
    const Seat own = own_seat();
    start_ = std::move(start);
    if (index_of(own) >= count()) {
        std::swap(places_[index_of(own)], places_[count() - 1]);
    }
}

Seat SeatForm::own_seat() const {
    for (std::size_t seat = 0; seat < count(); ++seat) {
        if (is_person(places_[seat].occupant)) {
            return seat_at(seat);
        }
    }
    return Seat::First;
}

std::vector<Occupant> SeatForm::occupants() const {
    std::vector<Occupant> seats;
    std::vector<std::string> names;
    for (const Place& place : places_ | std::views::take(count())) {
        seats.push_back(place.occupant);
        if (is_human(place.occupant)) {
            set_name(seats.back(), names.emplace_back(clean_name(place.name.text())));
        }
    }
    require_different_names(names);
    return seats;
}

std::string SeatForm::label_of(Seat seat) const {
    const Place& place = places_[index_of(seat)];
    const std::string_view name = trimmed(place.name.text());
    return is_human(place.occupant) && !name.empty() ? std::string{name} : start_->seat_label(seat);
}

FormRow SeatForm::name_row(Seat seat, const std::string& label) {
    const std::string side = start_->seat_names().at(index_of(seat));
    const bool may_be_computer = company_ != Company::Computer && count() > 2 &&
                                 (company_ == Company::Friends || seat != own_seat());
    const auto draw = [=, this](Ui& ui, Rect rect) {
        Place& place = places_[index_of(seat)];
        const bool has_person = is_human(place.occupant);
        const auto cut_button = [&] { return rect.cut_right(ui.px(44)).cut_right(ui.px(40)); };
        const Rect kind = may_be_computer ? cut_button() : Rect{};
        const Rect names = has_person && !settings_.names.empty() ? cut_button() : Rect{};
        if (has_person) {
            place.name.draw(ui, rect, "name_" + side, tr("Name"));
        } else {
            ui.canvas().text(tr("Computer"), rect.inset(ui.px(12), 0), ui.body());
        }
        if (!names.empty()) {
            draw_button(ui, names,
                        {"names_" + side, "", [this, seat] { pick_name_(seat); }, Icon::Down,
                         Button::Style::Normal, tr("A name from before")});
        }
        if (!kind.empty()) {
            const auto toggle = [this, &place, has_person] {
                place.occupant = has_person ? ComputerSeat{.level = level_} : friend_seat();
            };
            draw_control(ui,
                         {"kind_" + side, kind, toggle,
                          has_person ? tr("Let the computer play") : tr("Let a person play")},
                         ui.theme().raised);
            draw_face(ui.canvas(), {kind.centre(), ui.px(11)}, !has_person, ui.theme().text,
                      ui.theme().raised);
        }
    };
    return {label, draw};
}

FormRow SeatForm::own_side_row() {
    std::vector<std::string> sides;
    while (sides.size() < count()) {
        sides.push_back(start_->seat_label(seat_at(sides.size())));
    }
    const auto move_to = [this](int seat) {
        std::swap(places_[index_of(own_seat())], places_.at(static_cast<std::size_t>(seat)));
    };
    return segments_row(tr("You play"),
                        {.id = "own_side", .value = static_cast<int>(own_seat()), .set = move_to},
                        sides);
}

FormRow SeatForm::level_row(const std::string& id, const std::string& label, int level, int top,
                            std::function<void(int)> set) {
    return stepper_row(label, {id, level, min_level, top, std::move(set)}, level_title(level),
                       level_description(level));
}

Form SeatForm::main_rows() {
    Form form;
    std::optional<PlayerChoice> computer;
    for (std::size_t index = 0; index < count(); ++index) {
        const Seat seat = seat_at(index);
        const Occupant& occupant = places_[index].occupant;
        if (company_ != Company::Friends && seat == own_seat() && is_person(occupant)) {
            form.insert(form.begin(), {name_row(seat, tr("Your name")), own_side_row()});
        } else if (company_ != Company::Computer || is_human(occupant)) {
            const bool is_the_other = company_ == Company::FarAway && count() == 2;
            form.push_back(
                name_row(seat, is_the_other ? tr("Their name") : start_->seat_label(seat)));
        }
        computer = is_human(occupant) ? computer : PlayerChoice::of(occupant);
    }
    if (computer) {
        const int top = top_level(entry_, computer->player);
        form.push_back(level_row("level", tr("Level"), computer->level, top, [this](int chosen) {
            level_ = chosen;
            for (Place& place : places_) {
                place.occupant = within_levels(
                    with_choice(place.occupant, {PlayerChoice::of(place.occupant).player, chosen}),
                    entry_);
            }
        }));
    }
    return form;
}

FormRow SeatForm::player_row(Seat seat, const Help& help) {
    Occupant& occupant = places_[index_of(seat)].occupant;
    std::vector<std::string> players{std::string{person_player}};
    std::ranges::transform(entry_.players(), std::back_inserter(players), &PlayerKind::name);
    const std::string player = PlayerChoice::of(occupant).player;
    const auto choose = [this, &occupant, players](int index) {
        const PlayerChoice choice{players.at(static_cast<std::size_t>(index)),
                                  PlayerChoice::of(occupant).level};
        occupant = within_levels(with_choice(occupant, choice), entry_);
    };
    return stepper_row(start_->seat_label(seat),
                       {start_->seat_names().at(index_of(seat)),
                        static_cast<int>(std::ranges::find(players, player) - players.begin()), 0,
                        static_cast<int>(players.size()) - 1, choose},
                       player_label(player), player_description(player, help));
}

Form SeatForm::rows_for_more(const Help& help) {
    const auto computers = std::ranges::count_if(places_ | std::views::take(count()),
                                                 std::not_fn(is_human), &Place::occupant);
    Form form;
    for (std::size_t index = 0; index < count(); ++index) {
        form.push_back(player_row(seat_at(index), help));
        Occupant& occupant = places_[index].occupant;
        const PlayerChoice choice = PlayerChoice::of(occupant);
        if (computers > 1 && !is_human(occupant) &&
            entry_.player(choice.player).levels == Levels::Ten) {
            form.push_back(level_row(start_->seat_names().at(index) + "_level", tr("Its level"),
                                     choice.level, top_level(entry_, choice.player),
                                     [&occupant, player = choice.player](int level) {
                                         occupant = with_choice(occupant, {player, level});
                                     }));
        }
    }
    return form;
}

Form SeatForm::name_rows(Seat seat, const std::function<void()>& done) {
    Form form;
    for (const std::string& name : settings_.names) {
        const auto choose = [this, seat, name, done] {
            places_[index_of(seat)].name.set_text(name);
            done();
        };
        form.push_back(buttons_row({{part_id("known_name", form.size()), name, choose}}));
    }
    return form;
}

}  // namespace parlor::app::ui
