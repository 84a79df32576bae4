#pragma once

#include "app/session/background_task.hpp"
#include "app/session/mailbox.hpp"
#include "app/ui/services/toasts.hpp"
#include "engine/core/table_keeper.hpp"

namespace parlor::app::ui {

/// Builds endgame tables while the window goes on, whether or not their dialog is open.
class TableBuilder {
public:
    TableBuilder(FrameClock& clock, Toasts& toasts);

    void start(TableKeeper& keeper, int pieces);
    /// Does not wait. What is finished stays, and a later start goes on from there.
    void stop() { stopper_.request_stop(); }
    /// Shows a toast when a build ends. Throws InputError if the tables could not be written.
    void update();

    [[nodiscard]] bool is_building() const { return worker_.is_pending(); }
    /// Whether the build under way takes in a keeper's tables of so many pieces.
    [[nodiscard]] bool is_building(const TableKeeper& keeper, int pieces) const {
        return is_building() && &keeper == keeper_ && pieces <= pieces_;
    }
    [[nodiscard]] const TableProgress& progress() const { return progress_; }

private:
    FrameClock& clock_;
    Toasts& toasts_;
    const TableKeeper* keeper_ = nullptr;
    int pieces_ = 0;
    TableProgress progress_;
    std::stop_source stopper_;
    Mailbox<TableProgress> reports_;
    BackgroundTask<bool> worker_;
};

}  // namespace parlor::app::ui
