#include "app/ui/dialogs/table_builder.hpp"

#include "app/storage/table_building.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {

TableBuilder::TableBuilder(FrameClock& clock, Toasts& toasts)
    : clock_{clock}, toasts_{toasts}, reports_{clock.waker()}, worker_{clock.waker()} {}

void TableBuilder::start(TableKeeper& keeper, int pieces) {
    keeper_ = &keeper;
    pieces_ = pieces;
    progress_ = {};
    stopper_ = {};
    // A frame for each report would take the core that was left.
    const auto report = [this, shown = -1](const TableProgress& now) mutable {
        const auto percent = static_cast<int>(100 * now.fraction);
        if (std::exchange(shown, percent) != percent) {
            reports_.post(now);
        }
    };
    worker_.start(
        [&keeper, pieces, report, stopper = stopper_](const std::stop_token& quit) mutable {
            const std::stop_callback on_quit{quit, [&] { stopper.request_stop(); }};
            remove_stale_tables(keeper);
            return keeper.build({pieces, spare_core_count(), stopper.get_token(), report});
        });
}

void TableBuilder::update() {
    if (auto progress = reports_.take()) {
        progress_ = *std::move(progress);
        clock_.redraw();
    }
    if (worker_.is_ready()) {
        clock_.redraw();
        if (worker_.take().value()) {
            toasts_.show(tr_plural("The endgame tables for {count} piece are ready",
                                   "The endgame tables for {count} pieces are ready",
                                   static_cast<std::uint64_t>(pieces_)));
        }
    }
}

}  // namespace parlor::app::ui
