#pragma once

#include "app/session/catalog_entry.hpp"
#include "app/ui/services/render_names.hpp"
#include "render/views/common/help.hpp"
#include "render/views/common/view.hpp"

namespace parlor::app::ui {

/// Fills a square canvas with the picture that goes with one of a game's rules.
void paint_rule_picture(Canvas canvas, const Theme& theme, const CatalogEntry& entry,
                        const Rule& rule);

}  // namespace parlor::app::ui
