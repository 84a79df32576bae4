#pragma once

#include <functional>

#include "app/session/record.hpp"
#include "app/ui/dialogs/opening_picker.hpp"
#include "app/ui/dialogs/rule_set_picker.hpp"
#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// Chooses the options and the players, starting from those of the game before.
class NewGameDialog final : public Overlay {
public:
    NewGameDialog(const Record& previous, std::function<void(Record)> start);

    void draw(Ui& ui) override;
    bool press(const Key& key) override;

private:
    using Field = std::function<void(Ui&, const Rect&)>;
    /// Its fields stand side by side, in equal columns. An empty one is a gap.
    struct Row {
        std::string label;
        std::vector<Field> fields;
    };

    [[nodiscard]] std::vector<Row> rows();
    /// For a narrow window: each field on a row of its own.
    [[nodiscard]] static std::vector<Row> stacked(const std::vector<Row>& rows);
    [[nodiscard]] Row option_row(const OptionSpec& spec);
    [[nodiscard]] Row clock_row();
    [[nodiscard]] Row seat_row(const std::string& name, PlayerChoice& choice);
    [[nodiscard]] std::vector<std::string> seat_names() const;
    [[nodiscard]] bool has_openings() const {
        return !entry_.game().openings_under(options_).empty();
    }
    void change_rule_set(const GameKind& kind);
    void start();

    const CatalogEntry& entry_;
    Options options_;
    std::vector<Occupant> previous_seats_;
    /// An option may change how many of these are in play.
    std::vector<PlayerChoice> seats_;
    /// Into the time controls on offer; -1 for none.
    int clock_ = -1;
    RuleSetPicker rule_sets_;
    OpeningPicker opening_;
    Scroller scroller_;
    std::function<void(Record)> start_;
};

}  // namespace parlor::app::ui
