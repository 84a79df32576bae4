#pragma once

#include "app/window/desk.hpp"

namespace parlor {

/// Every change takes effect at once.
class SettingsDialog final : public Overlay {
public:
    explicit SettingsDialog(Desk& desk) : desk_{desk} {}

    void draw(Ui& ui) override;

private:
    Desk& desk_;
};

}  // namespace parlor
