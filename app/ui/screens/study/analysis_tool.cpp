#include "app/ui/screens/study/analysis_tool.hpp"

#include "engine/core/translation.hpp"
#include "render/widgets/charts.hpp"

namespace parlor::app::ui {
namespace {

constexpr std::size_t analysis_lines = 3;

}  // namespace

AnalysisTool::AnalysisTool(ToolContext context)
    : context_{std::move(context)},
      analyst_{context_.board.entry().make_analyst()},
      progress_{context_.clock.waker()},
      worker_{context_.clock.waker()} {}

void AnalysisTool::suspend() {
    worker_.cancel();
    progress_.take();
    position_text_.clear();
    // The chances stay until there are new ones, so that the bar does not flicker.
    analysis_.lines.clear();
}

void AnalysisTool::update() {
    const Match& match = context_.study.match();
    if (const std::string text = match.state().text(); text != position_text_) {
        suspend();
        position_text_ = text;
        worker_.start([this, match](const std::stop_token& stop) {
            analyst_->deepen(match, analysis_lines, stop,
                             [this](const Analysis& found) { progress_.post(found); });
            return true;
        });
    }
    if (auto analysis = progress_.take()) {
        analysis_ = *std::move(analysis);
        context_.clock.redraw();
    }
}

std::vector<Suggestion> AnalysisTool::suggestions() const {
    // An arrow fades as its move falls behind, and a blunder gets none.
    constexpr double blunder = 0.15;
    std::vector<Suggestion> arrows;
    for (const Decision& line : analysis_.lines) {
        const double gap = analysis_.lines.front().win_chance - line.win_chance;
        if (gap < blunder) {
            arrows.insert(arrows.begin(),
                          {line.move, arrows.empty() ? 1 : real(0.5 * (1 - gap / blunder))});
        }
    }
    return arrows;
}

void AnalysisTool::draw_line(Ui& ui, Rect row, const Decision& line) const {
    StatePtr state = context_.study.match().state_at(context_.study.match().ply());
    const bool is_pointed_at =
        draw_control(ui,
                     {"line." + state->move_text(line.move), row,
                      [play = context_.play, move = line.move] { play(move); }},
                     pure_black.faded(0))
            .is_hovered;
    if (is_pointed_at) {
        context_.board.point_at(state, line.move);
    }
    const Canvas canvas = ui.canvas();
    row = row.inset(ui.px(4), 0);
    const TextStyle figure = ui.small().bold().in(ui.theme().accent);
    float widest = ui.px(44);
    for (const Decision& each : analysis_.lines) {
        widest = std::max(widest, canvas.fonts().width(analyst_->score_text(each), figure));
    }
    canvas.text(analyst_->score_text(line), row.cut_left(widest + ui.px(8)), figure);

    // As many whole moves as fit, the first of them bold.
    TextStyle style = ui.small().bold().in(ui.theme().text);
    if (context_.board.entry().notation() == nullptr) {
        draw_label(ui, context_.board.caption(*state, line.move), row, style);
        return;
    }
    for (const Move move : line.line.empty() ? std::vector{line.move} : line.line) {
        const std::string caption = state->move_text(move);
        const float width = canvas.fonts().width(caption, style);
        if (width > row.width && style.weight != Weight::Bold) {
            break;
        }
        canvas.text(caption, row.cut_left(width + ui.px(8)), style);
        state = state->after(move);
        style = ui.small();
    }
}

void AnalysisTool::draw(Ui& ui, Rect& rect) {
    std::vector<Share> shares;
    for (const double chance : analysis_.chances) {
        shares.push_back({chance, context_.board.color_of(seat_at(shares.size()))});
    }
    draw_shares(ui, rect.cut_top(ui.px(28)).cut_top(ui.px(24)), shares);

    for (std::size_t i = 0; i < analysis_lines; ++i) {
        const Rect row = rect.cut_top(ui.target(32));
        if (i < analysis_.lines.size()) {
            draw_line(ui, row, analysis_.lines[i]);
        }
    }
    const Rect footer = rect.cut_top(ui.px(20)).inset(ui.px(4), 0);
    const State& state = context_.study.match().state();
    if (!analysis_.lines.empty()) {
        // What the tables know needs no depth, and "depth 1" would read as a guess.
        const std::string& side = context_.board.names().at(state.turn().seat).side;
        ui.canvas().text(std::ranges::all_of(analysis_.lines, &Decision::is_known)
                             ? tr("For {side}, result known", {{"side", side}})
                             : tr("For {side}, depth {depth}",
                                  {{"side", side}, {"depth", analysis_.lines.front().depth}}),
                         footer, ui.small());
    } else if (state.outcome() || state.turn().by_chance) {
        ui.canvas().text(state.outcome() ? tr("The game is over") : tr("A roll comes next"), footer,
                         ui.small());
    }
}

}  // namespace parlor::app::ui
