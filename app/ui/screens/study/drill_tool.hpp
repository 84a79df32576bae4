#pragma once

#include <functional>
#include <optional>

#include "app/session/repertoire.hpp"
#include "app/storage/drill_file.hpp"
#include "app/ui/screens/common/secondary_screen.hpp"
#include "app/ui/screens/study/tool.hpp"

namespace parlor::app::ui {

/// Plays the other side of the study's variations, and asks the person for their own moves. It
/// never changes the study.
class DrillTool final : public Tool {
public:
    /// The person begins with the side at the bottom of the board. `stop` ends the drill.
    DrillTool(ToolContext context, Services& services, std::function<void()> stop);

    void update() override;
    void suspend() override {}
    void draw(Ui& ui, Rect& rect) override;
    [[nodiscard]] std::vector<Suggestion> suggestions() const override;
    [[nodiscard]] std::vector<Action> actions() override;
    bool intercept(Move move) override;

    [[nodiscard]] BoardPresenter::Access access() const;
    /// Where the person was in the study before the drill.
    [[nodiscard]] Study::Id place_before() const { return place_before_; }

private:
    enum class Phase : std::uint8_t { Asking, Replying, Done };

    [[nodiscard]] Repertoire repertoire() const { return {context_.study.tree(), own_seat_}; }
    void choose_seat(Seat seat);
    void go_to(Study::Id node);
    void begin_line();
    void record(bool was_right);
    void miss();
    [[nodiscard]] Notice notice() const;

    ToolContext context_;
    IoQueue& io_;
    const SoundPlayer& sounds_;
    std::function<void()> stop_;
    DrillFile file_;
    DrillProgress progress_;
    Study::Id place_before_;
    Seat own_seat_ = Seat::First;

    Phase phase_ = Phase::Done;
    Study::Id reply_ = MoveTree::root;
    /// The move that the person should have made, once they have missed it.
    std::optional<Move> missed_;
    int asked_ = 0;
    int right_ = 0;
};

}  // namespace parlor::app::ui
