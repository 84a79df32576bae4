#pragma once

#include <functional>
#include <string>
#include <vector>

#include "render/widgets/ui.hpp"

namespace parlor::render {

struct Share {
    /// From 0 to 1.
    double size = 0;
    Color color;
    /// Shown where there is room for it.
    std::string name{};
};

/// Parts of a whole side by side, each with its percentage where that fits.
void draw_shares(const Ui& ui, const Rect& rect, const std::vector<Share>& shares);

/// `share` is from 0 to 1.
void draw_progress_bar(const Ui& ui, const Rect& rect, double share);

/// How some shares of a whole change from step to step, stacked from the bottom up.
struct Graph {
    struct Mark {
        std::size_t step;
        /// The mark sits on the top edge of this band.
        std::size_t band;
        /// A character or two, which tell marks apart without colour.
        std::string sign;
    };

    /// How many steps there is room for. The first `shares.size()` are known.
    std::size_t steps = 0;
    std::vector<std::vector<double>> shares{};
    std::vector<Color> colors{};
    /// One for each band.
    std::vector<std::string> names{};
    /// For the two ends of the steps.
    std::string first_label{};
    std::string last_label{};
    std::vector<Mark> marks{};
    std::optional<std::size_t> current{};
    std::function<void(std::size_t)> go_to{};
};

void draw_graph(Ui& ui, const std::string& id, const Rect& whole, const Graph& graph);

}  // namespace parlor::render
