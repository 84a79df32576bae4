#pragma once

#include <array>
#include <functional>

#include "app/session/record.hpp"
#include "app/storage/settings.hpp"
#include "app/ui/dialogs/form.hpp"
#include "render/views/common/help.hpp"
#include "render/widgets/text_field.hpp"

namespace parlor::app::ui {

/// Whom a game is played with.
enum class Company : std::uint8_t { Computer, Friends, FarAway };

/// Who sits where, as the rows of New game.
class SeatForm {
public:
    /// `pick_name` is called with a seat whose person wants one of the remembered names.
    SeatForm(const Record& previous, const Settings& settings, std::function<void(Seat)> pick_name);

    [[nodiscard]] Company company() const { return company_; }
    /// Another company than before fills the seats afresh.
    void set_company(Company company);
    /// The options decide how many seats there are, and what they are called.
    void set_start(StatePtr start);

    /// Throws InputError for a name that is too long.
    [[nodiscard]] std::vector<Occupant> occupants() const;
    /// The typed name, or else the side.
    [[nodiscard]] std::string label_of(Seat seat) const;
    /// The seat that is most likely to be given odds.
    [[nodiscard]] Seat own_seat() const;

    [[nodiscard]] Form main_rows();
    /// Any player in any seat, each at its own level.
    [[nodiscard]] Form rows_for_more(const Help& help);
    /// A button for each remembered name, which puts it in `seat` and calls `done`.
    [[nodiscard]] Form name_rows(Seat seat, const std::function<void()>& done);

private:
    struct Place {
        Occupant occupant = ComputerSeat{};
        TextField name{};
    };

    [[nodiscard]] std::size_t count() const { return start_->seat_names().size(); }
    [[nodiscard]] Occupant friend_seat() const;
    [[nodiscard]] FormRow name_row(Seat seat, const std::string& label);
    [[nodiscard]] FormRow own_side_row();
    [[nodiscard]] static FormRow level_row(const std::string& id, const std::string& label,
                                           int level, int top, std::function<void(int)> set);
    [[nodiscard]] FormRow player_row(Seat seat, const Help& help);

    const CatalogEntry& entry_;
    const Settings& settings_;
    std::function<void(Seat)> pick_name_;
    StatePtr start_;
    Company company_ = Company::Computer;
    int level_ = default_level;
    /// Only the first `count` are in play.
    std::array<Place, max_seats> places_;
};

}  // namespace parlor::app::ui
