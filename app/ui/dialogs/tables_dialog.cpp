#include "app/ui/dialogs/tables_dialog.hpp"

#include <fmt/format.h>

#include "app/storage/table_building.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/charts.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {
namespace {

/// Of the sets that come with the program, only the largest is worth a line.
std::vector<TableSet> sets_to_list(const TableKeeper& keeper) {
    std::vector<TableSet> sets = keeper.survey(TableKeeper::Look::Glance);
    while (sets.size() > 1 && sets[1].status == TableSet::Status::BuiltIn) {
        sets.erase(sets.begin());
    }
    return sets;
}

std::uint64_t whole_megabytes(std::uint64_t bytes) {
    return (bytes + 999'999) / 1'000'000;
}

std::string cost_text(const TableSet::Cost& cost) {
    return tr("About {time}, {memory} MB of memory, {disk} MB of disk",
              {{"time", rough_duration(cost.time / spare_core_count())},
               {"memory", whole_megabytes(cost.memory_bytes)},
               {"disk", whole_megabytes(cost.disk_bytes)}});
}

std::string build_label(const TableSet& set) {
    switch (set.status) {
        case TableSet::Status::Damaged: return tr("Repair {pieces}", {{"pieces", set.pieces}});
        case TableSet::Status::Unfinished: return tr("Resume {pieces}", {{"pieces", set.pieces}});
        default: return tr("Build {pieces}", {{"pieces", set.pieces}});
    }
}

}  // namespace

TablesDialog::TablesDialog(FrameClock& clock, TableBuilder& builder, TableKeeper& keeper)
    : clock_{clock},
      builder_{builder},
      keeper_{keeper},
      sets_{sets_to_list(keeper)},
      was_building_{builder.is_building()} {}

void TablesDialog::update() {
    if (std::exchange(was_building_, builder_.is_building()) && !builder_.is_building()) {
        sets_ = sets_to_list(keeper_);
        clock_.redraw();
    }
}

void TablesDialog::draw(Ui& ui) {
    const std::string purpose =
        tr("With these the computer knows the result of endings with few pieces, in play, "
           "analysis and review. You can play on while they are built.");
    const float widest = ui.px(496);
    // What the dialog's margins and a scroll bar leave of a narrow window.
    const float width = std::min(widest, ui.canvas().bounds().width - ui.px(76));
    const float pitch = ui.px(width < ui.px(424) ? 72 : 56);
    const TextStyle style = ui.body().in(ui.theme().quiet_text);
    const float preface = ui.canvas().paragraph_height(purpose, width, style) + ui.px(16);
    const float height = std::ceil(preface + pitch * real(sets_.size()) + ui.px(40));
    const Rect rect = draw_dialog(ui, tr("Endgame tables"), widest, height + 1, closer());
    scroller_.draw(ui, "tables", rect, height, [&](Rect page) {
        ui.canvas().paragraph(purpose, page.cut_top(preface), style);
        for (const TableSet& set : sets_) {
            draw_set(ui, page.cut_top(pitch), set);
        }
        if (builder_.is_building()) {
            draw_progress(ui, page.cut_top(ui.px(40)));
        } else {
            ui.canvas().paragraph(
                tr("A build that is stopped, or cut short by quitting, can be resumed."), page,
                ui.small());
        }
    });
}

void TablesDialog::draw_set(Ui& ui, Rect row, const TableSet& set) {
    const Rect button = row.cut_right(ui.px(112)).cut_top(ui.px(40));
    const bool is_built_in = set.status == TableSet::Status::BuiltIn;
    const bool is_ready = is_built_in || set.status == TableSet::Status::Ready;
    const std::string size =
        is_built_in ? tr("Built in")
                    : tr("{disk} MB of disk", {{"disk", whole_megabytes(set.disk_bytes)}});
    ui.canvas().text(tr_plural("Up to {count} piece", "Up to {count} pieces",
                               static_cast<std::uint64_t>(set.pieces)),
                     row.cut_top(ui.px(22)), ui.body().bold());
    ui.canvas().paragraph(is_ready ? size : cost_text(set.cost), row, ui.small());

    if (is_ready || builder_.is_building(keeper_, set.pieces)) {
        const TextStyle style = ui.body().bold().aligned(Align::Centre);
        ui.canvas().text(is_ready ? tr("Ready") : tr("Being built"), button,
                         is_ready ? style.in(ui.theme().accent) : style);
        return;
    }
    Button build{"build_" + std::to_string(set.pieces), build_label(set)};
    if (!builder_.is_building()) {
        build.action = [this, pieces = set.pieces] {
            builder_.start(keeper_, pieces);
            was_building_ = true;
        };
    }
    draw_button(ui, button, build);
}

void TablesDialog::draw_progress(Ui& ui, Rect row) {
    const TableProgress& progress = builder_.progress();
    draw_button(ui, row.cut_right(ui.px(112)), {"stop", tr("Stop"), [this] { builder_.stop(); }});
    row.cut_right(ui.px(16));
    ui.canvas().text(fmt::format("{:.0f}%  {}", 100 * progress.fraction, stage_text(progress)),
                     row.cut_top(ui.px(24)), ui.small().in(ui.theme().text));
    draw_progress_bar(ui, row.cut_top(ui.px(8)), progress.fraction);
}

}  // namespace parlor::app::ui
