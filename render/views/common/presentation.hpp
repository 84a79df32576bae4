#pragma once

#include <memory>

#include "render/views/common/editor.hpp"
#include "render/views/common/help.hpp"
#include "render/views/common/narrator.hpp"
#include "render/views/common/play_policy.hpp"
#include "render/views/common/view.hpp"

namespace parlor::render {

/// All that a game's folder under render/views offers. The app asks `CatalogEntry` for each part.
struct Presentation {
    std::unique_ptr<View> (*make_view)();
    /// `options` may leave out those that have their defaults.
    Help (*help)(const Options& options);
    std::unique_ptr<const PlayPolicy> policy = std::make_unique<PlayPolicy>();
    std::unique_ptr<const Narrator> narrator = std::make_unique<Narrator>();
    /// What stands for the game among the others. Only its picture is used.
    Rule picture{};
    /// Null unless the game's positions can be set up by hand.
    std::unique_ptr<Editor> (*make_editor)(const State& first_position) = nullptr;
};

}  // namespace parlor::render
