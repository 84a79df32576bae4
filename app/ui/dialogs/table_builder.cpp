#include "app/ui/dialogs/table_builder.hpp"

#include <fmt/format.h>

#include "app/platform/durable_file.hpp"

namespace parlor::app::ui {

TableBuilder::TableBuilder(Desk& desk)
    : desk_{desk}, news_{desk.host().wake}, worker_{desk.host().wake} {}

int TableBuilder::cores() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
}

void TableBuilder::start(TableKeeper& keeper, int pieces) {
    pieces_ = pieces;
    progress_ = {};
    stopper_ = {};
    // A frame for each report would take the core that was left.
    const auto report = [this, shown = -1](const TableProgress& now) mutable {
        const auto percent = static_cast<int>(100 * now.fraction);
        if (std::exchange(shown, percent) != percent) {
            news_.post(now);
        }
    };
    worker_.start(
        [&keeper, pieces, report, stopper = stopper_](const std::stop_token& quit) mutable {
            const std::stop_callback on_quit{quit, [&] { stopper.request_stop(); }};
            remove_stale_temporaries(keeper.folder());
            return keeper.build({pieces, cores(), stopper.get_token(), report});
        });
}

void TableBuilder::update() {
    if (auto news = news_.take()) {
        progress_ = *std::move(news);
        desk_.redraw();
    }
    if (worker_.is_ready()) {
        desk_.redraw();
        if (worker_.take().value()) {
            desk_.toast(fmt::format("The endgame tables for {} pieces are ready", pieces_));
        }
    }
}

}  // namespace parlor::app::ui
