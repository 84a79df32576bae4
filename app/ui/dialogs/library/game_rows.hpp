#pragma once

#include <map>
#include <memory>

#include "app/storage/library_listing.hpp"
#include "app/ui/services/render_names.hpp"
#include "render/views/common/sprites.hpp"
#include "render/views/common/view.hpp"
#include "render/widgets/ui.hpp"

namespace parlor::app::ui {

/// Draws saved games as rows of a list: a picture, the names, the result and the date.
class GameRows {
public:
    [[nodiscard]] static float row_height(const Ui& ui) { return ui.px(72); }
    void draw(const Ui& ui, Rect row, const LibraryLine& line);

private:
    void draw_picture(const Ui& ui, const Rect& rect, const LibraryLine& line);

    std::map<const CatalogEntry*, std::unique_ptr<View>> views_;
    Sprites<std::filesystem::path> pictures_;
};

}  // namespace parlor::app::ui
