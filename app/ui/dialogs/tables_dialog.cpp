#include "app/ui/dialogs/tables_dialog.hpp"

#include <fmt/format.h>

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

std::string megabytes_text(std::uint64_t bytes) {
    return fmt::format("{:.0f} MB", std::ceil(static_cast<double>(bytes) / 1e6));
}

std::string cost_text(const TableSet::Cost& cost) {
    const std::int64_t wait = std::max<std::int64_t>(1, cost.time.count() / TableBuilder::cores());
    return fmt::format(
        "About {}, {} of memory, {} of disk",
        wait < 100 ? fmt::format("{} s", wait) : fmt::format("{} min", (wait + 30) / 60),
        megabytes_text(cost.memory_bytes), megabytes_text(cost.disk_bytes));
}

const char* verb_for(TableSet::Status status) {
    if (status == TableSet::Status::Damaged) {
        return "Repair";
    }
    return status == TableSet::Status::Unfinished ? "Resume" : "Build";
}

}  // namespace

TablesDialog::TablesDialog(Desk& desk, TableBuilder& builder, TableKeeper& keeper)
    : desk_{desk},
      builder_{builder},
      keeper_{keeper},
      sets_{sets_to_list(keeper)},
      was_building_{builder.is_building()} {}

void TablesDialog::update() {
    if (std::exchange(was_building_, builder_.is_building()) && !builder_.is_building()) {
        sets_ = sets_to_list(keeper_);
        desk_.redraw();
    }
}

void TablesDialog::draw(Ui& ui) {
    const std::string_view purpose =
        "With these the computer knows the result of every position with few pieces, in play, "
        "analysis and review. You can play on while they are built.";
    const float widest = ui.px(496);
    // What the dialog's margins and a scroll bar leave of a narrow window.
    const float width = std::min(widest, ui.canvas().bounds().width - ui.px(76));
    const float pitch = ui.px(width < ui.px(424) ? 72 : 56);
    const TextStyle style = ui.body().in(ui.theme().quiet_text);
    const float preface = ui.canvas().paragraph_height(purpose, width, style) + ui.px(16);
    const float height = std::ceil(preface + pitch * real(sets_.size()) + ui.px(40));
    const Rect rect = draw_dialog(ui, "Endgame tables", widest, height + 1, desk_.overlay_closer());
    scroller_.draw(ui, "Tables", rect, height, [&](Rect page) {
        ui.canvas().paragraph(purpose, page.cut_top(preface), style);
        for (const TableSet& set : sets_) {
            draw_set(ui, page.cut_top(pitch), set);
        }
        if (builder_.is_building()) {
            draw_progress(ui, page.cut_top(ui.px(40)));
        } else {
            ui.canvas().paragraph(
                "A build that is stopped, or cut short by quitting, can be resumed.", page,
                ui.small());
        }
    });
}

void TablesDialog::draw_set(Ui& ui, Rect row, const TableSet& set) {
    const Rect button = row.cut_right(ui.px(112)).cut_top(ui.px(40));
    const bool is_built_in = set.status == TableSet::Status::BuiltIn;
    const bool is_ready = is_built_in || set.status == TableSet::Status::Ready;
    const std::string size = is_built_in ? "Built in" : megabytes_text(set.disk_bytes) + " of disk";
    ui.canvas().text(fmt::format("Up to {} pieces", set.pieces), row.cut_top(ui.px(22)),
                     ui.body().bold());
    ui.canvas().paragraph(is_ready ? size : cost_text(set.cost), row, ui.small());

    if (is_ready || builder_.is_building(set.pieces)) {
        const TextStyle style = ui.body().bold().aligned(Align::Centre);
        ui.canvas().text(is_ready ? "Ready" : "Being built", button,
                         is_ready ? style.in(ui.theme().accent) : style);
        return;
    }
    Button build{.label = fmt::format("{} {}", verb_for(set.status), set.pieces)};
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
    draw_button(ui, row.cut_right(ui.px(112)), {"Stop", [this] { builder_.stop(); }});
    row.cut_right(ui.px(16));
    ui.canvas().text(fmt::format("{:.0f}%  {}", 100 * progress.fraction, progress.stage),
                     row.cut_top(ui.px(24)), ui.small().in(ui.theme().text));
    draw_progress_bar(ui, row.cut_top(ui.px(8)), progress.fraction);
}

}  // namespace parlor::app::ui
