#pragma once

#include <functional>
#include <string>

#include "render/widgets/scroller.hpp"

namespace parlor::render {

/// Rows to choose among, however many. A click opens one; the keyboard moves a highlight.
class ListBox {
public:
    struct Rows {
        std::size_t count = 0;
        float height = 0;
        std::function<void(std::size_t, Rect)> draw;
        std::function<void(std::size_t)> open;
        /// What to say when there are none.
        std::string if_empty;
    };

    /// The list's control opens the highlighted row; each row has a `part_id`.
    void draw(Ui& ui, const std::string& id, const Rect& rect, const Rows& rows);

    void move_highlight(int rows);
    /// Empty until the keys have chosen a row.
    [[nodiscard]] std::optional<std::size_t> highlight() const { return highlight_; }

    /// For other contents.
    void reset() { *this = {}; }

private:
    Scroller scroller_;
    std::size_t count_ = 0;
    std::optional<std::size_t> highlight_;
};

}  // namespace parlor::render
