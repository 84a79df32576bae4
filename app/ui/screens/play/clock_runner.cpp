#include "app/ui/screens/play/clock_runner.hpp"

namespace parlor::app::ui {

bool ClockRunner::charge() {
    if (!charged_until_) {
        return false;
    }
    const auto spent = std::chrono::floor<Milliseconds>(desk_.now() - *charged_until_);
    *charged_until_ += spent;
    session_.spend(spent);
    return session_.match().outcome().has_value();
}

void ClockRunner::run() {
    const auto& clocks = session_.record().clocks;
    if (!clocks || session_.match().ply() == 0 || session_.match().outcome()) {
        stop();
        return;
    }
    charged_until_ = charged_until_.value_or(desk_.now());
    const Milliseconds left = clocks->left[index_of(session_.state().turn().seat)];
    const Milliseconds until_face_changes =
        (left - Milliseconds{1}) % std::chrono::seconds{1} + Milliseconds{2};
    desk_.redraw_at(*charged_until_ + until_face_changes);
}

}  // namespace parlor::app::ui
