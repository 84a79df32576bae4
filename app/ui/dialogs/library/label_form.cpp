#include "app/ui/dialogs/library/label_form.hpp"

#include "app/session/people.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {

Form LabelForm::rows() {
    Form form{{tr("Title"), [this](Ui& ui, const Rect& rect) {
                   ui.offer_focus("game_title");
                   title_.draw(ui, rect, "game_title", tr("None"));
               }}};
    for (std::size_t seat = 0; seat < names_.size(); ++seat) {
        if (line_.labels.names[seat]) {
            form.push_back(
                {line_.state->seat_label(seat_at(seat)), [this, seat](Ui& ui, const Rect& rect) {
                     names_[seat].draw(ui, rect, part_id("player_name", seat), tr("Name"));
                 }});
        }
    }
    return form;
}

Labels LabelForm::labels() const {
    Labels changed{clean_name(title_.text()), line_.labels.names};
    std::vector<std::string> people;
    for (std::size_t seat = 0; seat < names_.size(); ++seat) {
        if (changed.names[seat]) {
            changed.names[seat] = people.emplace_back(clean_name(names_[seat].text()));
        }
    }
    require_different_names(people);
    return changed;
}

}  // namespace parlor::app::ui
