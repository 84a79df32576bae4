#include "app/ui/dialogs/progress_dialog.hpp"

#include "render/widgets/charts.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

ProgressDialog::ProgressDialog(std::string title, std::string subject, const double& share,
                               std::function<void()> cancel)
    : title_{std::move(title)},
      subject_{std::move(subject)},
      share_{share},
      cancel_{std::move(cancel)} {}

void ProgressDialog::draw(Ui& ui) {
    Rect rect = draw_dialog(ui, title_, ui.px(384), ui.px(48), closer());
    ui.canvas().text(subject_, rect.cut_top(ui.px(24)), ui.body());
    draw_progress_bar(ui, rect.cut_bottom(ui.px(8)), share_);
}

}  // namespace parlor::app::ui
