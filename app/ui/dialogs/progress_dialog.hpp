#pragma once

#include <functional>
#include <string>

#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"

namespace parlor::app::ui {

/// Shows how far some work has got. Closing it cancels the work.
class ProgressDialog final : public Overlay {
public:
    /// `share` goes from 0 to 1, and must outlive the dialog.
    ProgressDialog(std::string title, std::string subject, const double& share,
                   std::function<void()> cancel);

    void draw(Ui& ui) override;
    void on_close() override { cancel_(); }

private:
    std::string title_;
    std::string subject_;
    const double& share_;
    std::function<void()> cancel_;
};

}  // namespace parlor::app::ui
