#pragma once

#include <functional>
#include <string>

#include "app/ui/services/desk.hpp"
#include "render/widgets/list_box.hpp"

namespace parlor::app::ui {

/// Shows which encoding a file was read in, and lets the person have it read in another.
class EncodingDialog final : public Overlay {
public:
    EncodingDialog(Desk& desk, std::string current, std::function<void(const std::string&)> choose);

    void draw(Ui& ui) override;
    bool press(const Key& key) override { return steer_list(list_, key); }

private:
    Desk& desk_;
    std::string current_;
    std::function<void(const std::string&)> choose_;
    ListBox list_;
};

}  // namespace parlor::app::ui
