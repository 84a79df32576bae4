#include "app/ui/dialogs/rule_picture.hpp"

#include "app/session/record.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::ui {

void paint_rule_picture(Canvas canvas, const Theme& theme, const CatalogEntry& entry,
                        const Rule& rule) {
    Setup setup{.options = rule.options, .seed = 0};
    if (!rule.position.empty()) {
        setup.position = rule.position;
    }
    Match match = new_record(entry, setup).match;
    for (const std::string_view move : words(rule.moves)) {
        match.play(move);
    }
    const float side = std::round(canvas.bounds().width / rule.detail.width);
    const Rect area = Rect{-rule.detail.x * side, -rule.detail.y * side, side, side}.snapped();
    Scene scene{.match = match, .theme = theme, .area = area, .is_borderless = true};
    if (!rule.suggestion.empty()) {
        scene.suggestions = {{match.state().read_move(rule.suggestion)}};
    }
    scene.switches.insert(rule.switches.begin(), rule.switches.end());
    entry.view_factory()()->draw(canvas, scene);
}

}  // namespace parlor::app::ui
