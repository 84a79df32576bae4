#pragma once

#include <vector>

#include "app/session/results.hpp"
#include "app/ui/services/render_names.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// One person's results at a time: against each other person, and against each level.
class ResultsPage {
public:
    void set_results(std::vector<PlayedResult> results);
    void draw(Ui& ui, Rect rect);

private:
    void choose(std::size_t person);

    std::vector<PlayedResult> results_;
    std::vector<std::string> people_;
    std::size_t chosen_ = 0;
    std::vector<ResultRow> rows_;
    Scroller scroller_;
};

}  // namespace parlor::app::ui
