#pragma once

#include <memory>
#include <string>
#include <vector>

#include "render/views/common/view.hpp"

namespace parlor::render {

/// What is wrong with a position, in a translated sentence. The text is empty if nothing is.
struct PositionProblem {
    std::string text{};
    /// Otherwise it could be played, though no game would lead to it.
    bool forbids_play = false;
};

/// What a click can do to a square, such as to place a black man or to erase.
struct EditorTool {
    /// The same in every language: "black-man".
    std::string id;
    /// It is translated.
    std::string label;
};

/// A position that is being set up by hand. Unlike a State it may be impossible.
class Editor {
public:
    virtual ~Editor() = default;

    /// Shows this editor's position, whatever the scene's state, and applies the chosen tool to the
    /// squares that are picked. It must not outlive the editor.
    [[nodiscard]] virtual std::unique_ptr<View> make_view() = 0;

    [[nodiscard]] virtual std::vector<EditorTool> tools() const = 0;
    virtual void draw_tool(Canvas canvas, const Scene& scene, std::size_t tool,
                           const Rect& box) = 0;
    [[nodiscard]] std::size_t tool() const { return tool_; }
    void choose(std::size_t tool) { tool_ = tool; }
    /// To the next tool, or with -1 the one before, and round again.
    void step_tool(int step) {
        const std::size_t count = tools().size();
        choose((tool_ + (step > 0 ? 1 : count - 1)) % count);
    }

    [[nodiscard]] virtual Seat mover() const = 0;
    virtual void set_mover(Seat seat) = 0;
    virtual void load(const State& state) = 0;
    virtual void clear() = 0;
    [[nodiscard]] virtual bool can_undo() const = 0;
    virtual void undo() = 0;

    [[nodiscard]] virtual PositionProblem problem() const = 0;
    /// What each side has, in a translated sentence or two.
    [[nodiscard]] virtual std::string summary() const = 0;
    /// What `Game::read_position` reads, unless a problem forbids play.
    [[nodiscard]] virtual std::string text() const = 0;

private:
    std::size_t tool_ = 0;
};

}  // namespace parlor::render
