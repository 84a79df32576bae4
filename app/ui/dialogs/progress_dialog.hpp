#pragma once

#include <functional>
#include <string>

#include "app/ui/services/desk.hpp"

namespace parlor::app::ui {

/// Shows how far some work has got. Closing it cancels the work.
class ProgressDialog final : public Overlay {
public:
    /// `share` goes from 0 to 1, and must outlive the dialog.
    ProgressDialog(Desk& desk, std::string title, std::string subject, const double& share,
                   std::function<void()> cancel);

    void draw(Ui& ui) override;
    void dismiss() override { cancel_(); }

private:
    Desk& desk_;
    std::string title_;
    std::string subject_;
    const double& share_;
    std::function<void()> cancel_;
};

}  // namespace parlor::app::ui
