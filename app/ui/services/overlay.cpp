#include "app/ui/services/overlay.hpp"

namespace parlor::app::ui {

void Overlay::close() const {
    host_->close();
}

void OverlayHost::replace(std::unique_ptr<Overlay> overlay) {
    if (overlay) {
        overlay->host_ = this;
    }
    if (auto old = std::exchange(current_, std::move(overlay))) {
        old->on_close();
        closed_.push_back(std::move(old));
    }
    if (current_) {
        toasts_.dismiss();
    }
    has_changed_ = true;
    clock_.redraw();
}

}  // namespace parlor::app::ui
