#pragma once

#include <functional>
#include <string>

#include "app/ui/services/overlay.hpp"
#include "render/offscreen/board_figure.hpp"
#include "render/widgets/scroller.hpp"
#include "render/widgets/text_field.hpp"

namespace parlor::app::ui {

/// Asks how a diagram of the board should look, and in which format it is to be saved.
class DiagramDialog final : public Overlay {
public:
    /// It is given the style, and the ending of the format.
    using Save = std::function<void(const DiagramStyle&, const std::string&)>;

    DiagramDialog(bool is_flipped, Save save);

    void draw(Ui& ui) override;

private:
    void finish();

    DiagramStyle style_;
    bool is_svg_ = false;
    TextField caption_;
    Scroller scroller_;
    Save save_;
};

}  // namespace parlor::app::ui
