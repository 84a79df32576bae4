#include "app/ui/screens/study/games_tool.hpp"

#include "engine/core/translation.hpp"
#include "render/widgets/charts.hpp"

namespace parlor::app::ui {

GamesTool::GamesTool(ToolContext context, std::shared_ptr<const Collection> collection,
                     std::function<void()> list_games)
    : context_{std::move(context)},
      collection_{std::move(collection)},
      list_games_{std::move(list_games)},
      searcher_{context_.clock.waker()} {}

void GamesTool::suspend() {
    searcher_.cancel();
    position_text_.clear();
    findings_ = {};
}

void GamesTool::update() {
    const Match& match = context_.study.match();
    if (const std::string text = match.state().text();
        text != position_text_ || match.state().options() != options_) {
        // A search cannot be stopped half way, so a new one waits its turn rather than block the
        // loop.
        findings_ = {};
        if (searcher_.is_pending() && !searcher_.is_ready()) {
            return;
        }
        position_text_ = text;
        options_ = match.state().options();
        searcher_.start([games = collection_,
                         state = match.state_at(match.ply())](const std::stop_token& /*stop*/) {
            const std::vector<Collection::Visit> visits = games->visits(*state);
            return Findings{visits.size(), continuations(*games, visits)};
        });
    }
    if (auto findings = searcher_.take()) {
        findings_ = *std::move(findings);
        scroller_.rewind();
        context_.clock.redraw();
    }
}

void GamesTool::draw_move(Ui& ui, Rect row, const Continuation& next) const {
    const State& state = context_.study.match().state();
    const std::string caption = context_.board.caption(state, next.move);
    const std::string score =
        tr("{first} won {first_wins}, {second} won {second_wins}, {draws} drawn",
           {{"first", state.seat_label(Seat::First)},
            {"first_wins", next.first_wins},
            {"second", state.seat_label(Seat::Second)},
            {"second_wins", next.second_wins},
            {"draws", next.draws}});
    draw_control(ui,
                 {"next." + state.move_text(next.move), row,
                  [play = context_.play, move = next.move] { play(move); }, score},
                 pure_black.faded(0));
    row = Rect::around(row.centre(), row.width - ui.px(8), ui.px(20));
    ui.canvas().text(caption, row.cut_left(ui.px(row.width < ui.px(260) ? 52 : 72)),
                     ui.small().bold().in(ui.theme().text));
    ui.canvas().text(std::to_string(next.games), row.cut_left(ui.px(52)).cut_left(ui.px(44)),
                     ui.small().aligned(Align::Right));
    if (const double known = next.first_wins + next.draws + next.second_wins; known > 0) {
        draw_shares(ui, row,
                    {{next.first_wins / known, context_.board.color_of(Seat::First)},
                     {next.draws / known, Color::hex("#8A8F98")},
                     {next.second_wins / known, context_.board.color_of(Seat::Second)}});
    }
}

void GamesTool::draw(Ui& ui, Rect& rect) {
    const bool is_cramped = rect.height < ui.px(320);
    Button list{.id = "games_here",
                .label = tr("No game got here"),
                .tooltip = tr("List the games that reached this position")};
    if (searcher_.is_pending()) {
        list.label = tr("Searching…");
    } else if (findings_.games > 0) {
        list.label = tr_plural("{count} game got here", "{count} games got here", findings_.games);
        list.action = list_games_;
    }
    draw_button(ui, rect.cut_top(ui.target(is_cramped ? 32 : 40)), list);
    const State& state = context_.study.match().state();
    ui.canvas().text(
        tr("{first} won, drawn, {second} won",
           {{"first", state.seat_label(Seat::First)}, {"second", state.seat_label(Seat::Second)}}),
        rect.cut_top(ui.px(24)).inset(ui.px(4), 0), ui.small().aligned(Align::Right));
    const float pitch = ui.target(28);
    scroller_.draw_rows(
        ui, "next_moves", rect.cut_top(ui.px(28) * (is_cramped ? 3 : 7)), findings_.moves.size(),
        pitch, [&](std::size_t index, Rect row) { draw_move(ui, row, findings_.moves[index]); });
}

}  // namespace parlor::app::ui
