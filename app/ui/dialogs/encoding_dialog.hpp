#pragma once

#include <functional>
#include <string>

#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/list_box.hpp"

namespace parlor::app::ui {

/// Shows which encoding a file was read in, and lets the person have it read in another.
class EncodingDialog final : public Overlay {
public:
    EncodingDialog(std::string current, std::function<void(const std::string&)> choose);

    void draw(Ui& ui) override;
    bool press(const Key& key) override { return move_highlight_by_key(list_, key); }

private:
    std::string current_;
    std::function<void(const std::string&)> choose_;
    ListBox list_;
};

}  // namespace parlor::app::ui
