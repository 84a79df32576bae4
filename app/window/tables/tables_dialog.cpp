#include "app/window/tables/tables_dialog.hpp"

#include <fmt/core.h>

#include "render/widgets/charts.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor {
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
    const float width = ui.px(496);
    const float pitch = ui.px(56);
    const TextStyle style = ui.body().in(ui.theme().quiet_text);
    const auto height_in = [&](float room) {
        return ui.canvas().paragraph_height(purpose, room, style) + ui.px(16);
    };
    Rect rect = draw_dialog(ui, "Endgame tables", width,
                            height_in(width) + pitch * real(sets_.size()) + ui.px(40),
                            desk_.overlay_closer());
    ui.canvas().paragraph(purpose, rect.cut_top(height_in(rect.width)), style);
    for (const TableSet& set : sets_) {
        draw_set(ui, rect.cut_top(pitch).cut_top(ui.px(40)), set);
    }
    if (builder_.is_building()) {
        draw_progress(ui, rect.cut_top(ui.px(40)));
    } else {
        ui.canvas().text("A build that is stopped, or cut short by quitting, can be resumed.", rect,
                         ui.small());
    }
}

void TablesDialog::draw_set(Ui& ui, Rect row, const TableSet& set) {
    const Rect button = row.cut_right(ui.px(112));
    ui.canvas().text(fmt::format("Up to {} pieces", set.pieces), row.cut_top(ui.px(22)),
                     ui.body().bold());
    const bool is_built_in = set.status == TableSet::Status::BuiltIn;
    if (is_built_in || set.status == TableSet::Status::Ready) {
        ui.canvas().text(is_built_in ? "Built in" : megabytes_text(set.disk_bytes) + " of disk",
                         row, ui.small());
        ui.canvas().text("Ready", button,
                         ui.body().bold().in(ui.theme().accent).aligned(Align::Centre));
        return;
    }
    ui.canvas().text(cost_text(set.cost), row, ui.small());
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

}  // namespace parlor
