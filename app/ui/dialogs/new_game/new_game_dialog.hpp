#pragma once

#include <functional>

#include "app/ui/dialogs/new_game/opening_picker.hpp"
#include "app/ui/dialogs/new_game/option_form.hpp"
#include "app/ui/dialogs/new_game/rule_set_picker.hpp"
#include "app/ui/dialogs/new_game/seat_form.hpp"
#include "app/ui/services/overlay.hpp"
#include "app/ui/services/preferences.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// Asks whom the game is with, and then for its options and players, starting from those of the
/// game before.
class NewGameDialog final : public Overlay {
public:
    NewGameDialog(const Record& previous, Preferences& preferences,
                  std::function<void(Record)> start);

    void draw(Ui& ui) override;
    bool press(const Key& key) override;

private:
    enum class Page : std::uint8_t { Company, Main, More, HouseRules, Names };

    [[nodiscard]] std::function<void()> turning_to(Page page);
    [[nodiscard]] Page previous_page() const;
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Form rows();
    [[nodiscard]] Form main_rows();
    [[nodiscard]] Form rows_for_more();
    [[nodiscard]] Form odds_rows();
    [[nodiscard]] StatePtr usual_start() const { return entry_.game().start(options_.options()); }
    [[nodiscard]] std::optional<OddsChoice> odds() const;
    [[nodiscard]] bool has_openings() const;
    [[nodiscard]] bool has_house_rules() const;
    [[nodiscard]] bool has_clock() const;
    void draw_company(Ui& ui);
    void start();

    const CatalogEntry& entry_;
    Preferences& preferences_;
    std::function<void(Record)> start_;
    Page page_ = Page::Company;
    /// The seat that the page of names is for.
    Seat named_seat_ = Seat::First;
    OptionForm options_;
    SeatForm seats_;
    RuleSetPicker rule_sets_;
    OpeningPicker opening_;
    std::optional<OddsChoice> odds_;
    /// Into the time controls on offer; -1 for none.
    int clock_ = -1;
    Scroller scroller_;
};

}  // namespace parlor::app::ui
