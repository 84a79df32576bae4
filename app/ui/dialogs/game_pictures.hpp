#pragma once

#include "app/session/catalog_entry.hpp"
#include "app/ui/services/render_names.hpp"
#include "render/views/common/sprites.hpp"
#include "render/widgets/ui.hpp"

namespace parlor::app::ui {

/// The pictures that stand for the games, all of one size.
class GamePictures {
public:
    /// As large as fits in the middle of `rect`.
    void draw(const Ui& ui, const Rect& rect, const CatalogEntry& entry);

private:
    Sprites<const CatalogEntry*> pictures_;
};

}  // namespace parlor::app::ui
