#pragma once

#include <deque>
#include <functional>

#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "engine/core/transcript.hpp"
#include "render/widgets/scroller.hpp"
#include "render/widgets/text_field.hpp"

// Editing what is written beside the moves. However these dialogs are closed, what was typed is
// kept: undo takes it back.
namespace parlor::app::ui {

class CommentDialog final : public Overlay {
public:
    /// `move` is empty at the start of the game, which can have a comment but no mark.
    CommentDialog(std::string move, const MoveTree::Notes& notes,
                  std::function<void(const MoveTree::Notes&)> keep);

    void draw(Ui& ui) override;
    void on_close() override;

private:
    std::string move_;
    MoveTree::Notes notes_;
    TextField preface_;
    TextField comment_;
    std::function<void(const MoveTree::Notes&)> keep_;
};

class TagsDialog final : public Overlay {
public:
    using Keep = std::function<void(const std::vector<Tag>&, const std::optional<Outcome>&)>;

    TagsDialog(const Transcript& transcript, Keep keep);

    void draw(Ui& ui) override;
    void on_close() override;

private:
    struct Row {
        TextField name;
        TextField value;
        /// Its place among the game's tags. It is empty for a new one.
        std::optional<std::size_t> place{};
    };

    void draw_result(Ui& ui, const Rect& rect);

    StatePtr start_;
    /// A deque, because the controls point at the fields while rows are added.
    std::deque<Row> rows_;
    std::optional<Outcome> result_;
    Scroller scroller_;
    Keep keep_;
};

}  // namespace parlor::app::ui
