#pragma once

#include <functional>
#include <string>

#include "render/widgets/ui.hpp"

namespace parlor::render {

/// A view onto contents that may be taller than it, with a scroll bar when they are.
class Scroller {
public:
    /// `draw_contents` is given the rectangle of the whole contents, partly out of sight.
    void draw(Ui& ui, const std::string& id, const Rect& rect, float contents_height,
              const std::function<void(Rect)>& draw_contents);

    /// The same for contents whose height depends on their width, which a scroll bar reduces.
    void draw_page(Ui& ui, const std::string& id, const Rect& rect,
                   const std::function<float(float)>& height_for,
                   const std::function<void(Rect)>& draw_contents);

    /// Calls `draw_row` for each row in sight, so that a list of any length costs the same.
    void draw_rows(Ui& ui, const std::string& id, const Rect& rect, std::size_t count,
                   float row_height, const std::function<void(std::size_t, Rect)>& draw_row);

    /// Scrolls just enough to show `count` rows from this one, at the next `draw_rows`.
    void reveal(std::size_t row, std::size_t count = 1) { wanted_rows_ = {row, row + count}; }
    void scroll_by(float pixels) { offset_ += static_cast<double>(pixels); }
    void rewind() { offset_ = 0; }

private:
    void draw_bar(Ui& ui, const std::string& id, const Rect& track, float contents_height);

    /// A float would lose whole pixels far down a long list.
    double offset_ = 0;
    std::optional<std::pair<std::size_t, std::size_t>> wanted_rows_;
};

}  // namespace parlor::render
