#pragma once

#include <vector>

#include "app/ui/dialogs/table_builder.hpp"
#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// A game's endgame tables: which there are, what the others would cost, and how a build is going.
class TablesDialog final : public Overlay {
public:
    TablesDialog(FrameClock& clock, TableBuilder& builder, TableKeeper& keeper);

    void draw(Ui& ui) override;
    void update() override;

private:
    void draw_set(Ui& ui, Rect row, const TableSet& set);
    void draw_progress(Ui& ui, Rect row);

    FrameClock& clock_;
    TableBuilder& builder_;
    TableKeeper& keeper_;
    std::vector<TableSet> sets_;
    bool was_building_;
    Scroller scroller_;
};

}  // namespace parlor::app::ui
