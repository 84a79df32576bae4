#include "app/ui/screens/study/analysis_tool.hpp"

#include <span>

#include "app/ui/screens/study/labels.hpp"
#include "app/ui/screens/study/result_shares.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

constexpr std::size_t analysis_lines = 3;
/// Some games have thousands of moves, and nobody reads that far.
constexpr std::size_t most_analysis_lines = 100;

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

void AnalysisTool::start() {
    worker_.cancel();
    progress_.take();
    analyst_->allow(is_unlimited_ ? AnalysisAllowance{std::chrono::years{1}, spare_core_count()}
                                  : AnalysisAllowance{});
    worker_.start([this, match = context_.study.match(),
                   count = shows_every_move_ ? most_analysis_lines
                                             : analysis_lines](const std::stop_token& stop) {
        analyst_->deepen(match, count, stop,
                         [this](const Analysis& found) { progress_.post(found); });
        return true;
    });
}

void AnalysisTool::toggle_every_move() {
    shows_every_move_ = !shows_every_move_;
    suspend();
}

void AnalysisTool::toggle_unlimited() {
    is_unlimited_ = !is_unlimited_;
    is_unlimited_ ? start() : worker_.cancel();
}

void AnalysisTool::update() {
    if (const std::string text = context_.study.match().state().text(); text != position_text_) {
        suspend();
        position_text_ = text;
        scroller_.rewind();
        start();
    }
    // A search that has begun again takes a while to get as deep as the lines that are shown.
    if (auto found = progress_.take();
        found && (analysis_.lines.empty() || found->lines.empty() ||
                  found->lines.front().depth >= analysis_.lines.front().depth || !is_unlimited_)) {
        analysis_ = *std::move(found);
        draw_chance_ =
            analysis_.lines.empty()
                ? 0
                : analyst_->draw_chance(context_.study.match().state(), analysis_.lines.front());
        context_.clock.redraw();
    }
}

std::vector<Action> AnalysisTool::actions() {
    return {Action{"every_move",
                   shows_every_move_ ? tr("Best moves") : tr("All moves"),
                   {{SDLK_w}},
                   [this] { toggle_every_move(); }}
                .key_only(),
            Action{"unlimited",
                   is_unlimited_ ? tr("Stop") : tr("Go deeper"),
                   {{SDLK_i}},
                   [this] { toggle_unlimited(); }}
                .key_only()};
}

std::vector<Suggestion> AnalysisTool::suggestions() const {
    // An arrow fades as its move falls behind, and a blunder gets none.
    constexpr double blunder = 0.15;
    std::vector<Suggestion> arrows;
    for (const Decision& line :
         std::span{analysis_.lines}.first(std::min(analysis_lines, analysis_.lines.size()))) {
        const double gap = analysis_.lines.front().win_chance - line.win_chance;
        if (gap < blunder) {
            arrows.insert(arrows.begin(),
                          {line.move, arrows.empty() ? 1 : real(0.5 * (1 - gap / blunder))});
        }
    }
    return arrows;
}

Seat AnalysisTool::point_of_view() const {
    // With more seats, what is bad for the mover need not be good for the first seat.
    return context_.board.names().seats.size() == 2 ? Seat::First
                                                    : context_.study.match().state().turn().seat;
}

std::string AnalysisTool::score_text(const Decision& line) const {
    return score_for(point_of_view(), context_.study.match().state(), line, *analyst_);
}

std::string AnalysisTool::progress_text() const {
    const State& state = context_.study.match().state();
    if (analysis_.lines.empty()) {
        if (state.outcome()) {
            return tr("The game is over");
        }
        return state.turn().by_chance ? tr("A roll comes next") : "";
    }
    // What the tables know needs no depth, and "depth 1" would read as a guess.
    const std::string& side = context_.board.names().at(point_of_view()).side;
    return std::ranges::all_of(analysis_.lines, &Decision::is_known)
               ? tr("For {side}, result known", {{"side", side}})
               : tr("For {side}, depth {depth}",
                    {{"side", side}, {"depth", analysis_.lines.front().depth}});
}

void AnalysisTool::draw_line(Ui& ui, Rect rect, const Decision& line, float score_width) const {
    StatePtr state = context_.study.match().state_at(context_.study.match().ply());
    const bool is_pointed_at =
        draw_control(ui,
                     {"line." + state->move_text(line.move), rect,
                      [play = context_.play, move = line.move] { play(move); }},
                     pure_black.faded(0))
            .is_hovered;
    if (is_pointed_at) {
        context_.board.point_at(state, line.move);
    }
    const Canvas canvas = ui.canvas();
    const float pitch = ui.px(20);
    const float rows = std::max(1.F, std::floor((rect.height - ui.px(8)) / pitch));
    Rect text = Rect::around(rect.centre(), rect.width - ui.px(8), rows * pitch).snapped();
    canvas.text(score_text(line), text.cut_left(score_width).cut_top(pitch),
                ui.small().bold().in(ui.theme().accent));

    // As many whole moves as fit, the first of them bold.
    TextStyle style = ui.small().bold().in(ui.theme().text);
    if (context_.board.entry().notation() == nullptr) {
        draw_label(ui, context_.board.caption(*state, line.move),
                   {text.x, rect.y, text.width, rect.height}, style);
        return;
    }
    Rect row = text.cut_top(pitch);
    for (const Move move : line.line.empty() ? std::vector{line.move} : line.line) {
        const std::string caption = state->move_text(move);
        const float width = canvas.fonts().width(caption, style);
        if (width > row.width && style.weight != Weight::Bold) {
            row = text.cut_top(pitch);
            if (row.empty() || width > row.width) {
                break;
            }
        }
        canvas.text(caption, row.cut_left(width + ui.px(8)), style);
        state = state->after(move);
        style = ui.small();
    }
}

void AnalysisTool::draw(Ui& ui, Rect& rect) {
    const std::vector<Share> seats = seat_shares(analysis_.chances, context_.board);
    draw_shares(ui, rect.cut_top(ui.px(28)).cut_top(ui.px(24)),
                draw_chance_ > 0 ? with_draw_between(seats, draw_chance_) : seats);

    // The lines may take up to half of the room, and the moves of the game have the rest.
    const float least_pitch = ui.target(32);
    const float spare = std::max(0.F, rect.height / 2 / real(analysis_lines) - least_pitch);
    const float extra_rows = std::min(2.F, std::floor(spare / ui.px(20)));
    const float roomy_pitch = least_pitch + extra_rows * ui.px(20);
    const bool wraps = context_.board.entry().notation() != nullptr;
    const float height =
        (wraps || shows_every_move_ ? roomy_pitch : least_pitch) * real(analysis_lines);
    float score_width = ui.px(44);
    for (const Decision& line : analysis_.lines) {
        score_width =
            std::max(score_width, ui.canvas().fonts().width(score_text(line), ui.small().bold()));
    }
    scroller_.draw_rows(ui, "lines", rect.cut_top(height), analysis_.lines.size(),
                        wraps && !shows_every_move_ ? roomy_pitch : least_pitch,
                        [&](std::size_t index, Rect row) {
                            draw_line(ui, row, analysis_.lines[index], score_width + ui.px(8));
                        });
    ui.canvas().text(progress_text(), rect.cut_top(ui.px(24)).inset(ui.px(4), 0), ui.small());
    std::vector<Button> buttons;
    for (const Action& action : actions()) {
        buttons.push_back(action.button());
    }
    draw_buttons(ui, rect.cut_top(ui.target(32)), buttons);
}

}  // namespace parlor::app::ui
