#include "app/ui/screens/play/game_ending.hpp"

#include "app/storage/library_listing.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/confetti.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {
namespace {

constexpr Seconds time_on_board{3.5};

}  // namespace

GameEnding::GameEnding(Services& services, const Session& session, const BoardPresenter& board,
                       const Library& library)
    : clock_{services.clock},
      io_{services.io},
      toasts_{services.toasts},
      sounds_{services.sounds},
      preferences_{services.preferences},
      session_{session},
      board_{board},
      library_{library},
      stage_{session.match().outcome() ? Stage::InPanel : Stage::Due},
      lookup_{services.clock.waker()} {}

void GameEnding::reset() {
    stage_ = Stage::Due;
    lookup_.cancel();
    remark_.clear();
}

bool GameEnding::has_person_won() const {
    const auto winner = outcome().winner;
    return winner && session_.is_person(*winner);
}

void GameEnding::announce() {
    stage_ = Stage::OnBoard;
    announced_at_ = clock_.now();
    toasts_.dismiss();
    if (!outcome().winner) {
        sounds_.play(Sound::Draw);
    } else {
        sounds_.play(has_person_won() || session_.people() == 0 ? Sound::Win : Sound::Loss);
    }
    look_up_results();
    clock_.redraw();
}

void GameEnding::look_up_results() {
    const PlayedResult result = PlayedResult::of(session_.record()).value();
    if (!result.level && head_to_head(result, {result}).empty()) {
        return;
    }
    lookup_.start([&io = io_, library = library_, result](const std::stop_token& stop) {
        constexpr std::size_t games_for_advice = 20;
        // This game must be among them.
        io.finish();
        auto files = library.files(result.kind, Library::Filter::WithoutStudies);
        files.resize(std::min(files.size(), result.level ? games_for_advice : SIZE_MAX));
        const std::vector<PlayedResult> results = list_games(files, library.games(), stop).results;
        return result.level ? level_advice(results) : head_to_head(result, results);
    });
}

bool GameEnding::move_to_panel() {
    if (stage_ != Stage::OnBoard) {
        return false;
    }
    stage_ = Stage::InPanel;
    clock_.redraw();
    return true;
}

void GameEnding::update() {
    if (auto remark = lookup_.take()) {
        remark_ = *std::move(remark);
        clock_.redraw();
    }
    if (stage_ == Stage::OnBoard) {
        clock_.now() >= announced_at_ + time_on_board
            ? static_cast<void>(move_to_panel())
            : clock_.redraw_at(announced_at_ + time_on_board);
    }
}

std::string GameEnding::verdict() const {
    SeatNames names = board_.names();
    if (session_.people() == 1 && has_person_won()) {
        names.you = outcome().winner;
    }
    return verdict_text(outcome(), names);
}

std::string GameEnding::reason() const {
    return board_.entry().narrator().reason(outcome(), session_.state(), board_.names());
}

void GameEnding::draw_over_board(Ui& ui, const Rect& area) {
    if (stage_ != Stage::OnBoard) {
        return;
    }
    if (const Seconds elapsed = clock_.now() - announced_at_;
        has_person_won() && elapsed < confetti_time && !preferences_.is_still()) {
        draw_confetti(ui.canvas().clipped(area), area, board_.color_of(outcome().winner.value()),
                      elapsed);
        clock_.redraw_at(clock_.now());
    }
    draw_card_on_board(ui, area);
}

void GameEnding::draw_card_on_board(Ui& ui, const Rect& area) {
    const Canvas canvas = ui.canvas();
    const Theme& theme = ui.theme();
    // The words are in the winner's colour, so the card is light or dark as that colour needs.
    const auto winner = outcome().winner;
    const Color color = winner ? board_.color_of(*winner) : theme.text;
    const Color other_background =
        Color::hex(ink_on(theme.panel) == pure_white ? "#F6EFDF" : "#292D34");
    const Color background = contrast(other_background, color) > contrast(theme.panel, color)
                                 ? other_background
                                 : theme.panel;
    const TextStyle headline_style =
        ui.large().in(legible_on(background, color)).aligned(Align::Centre);
    const TextStyle reason_style =
        ui.body()
            .in(legible_on(background, mix(background, headline_style.color, 0.7F)))
            .aligned(Align::Centre);

    const float padding = ui.px(area.width < ui.px(400) ? 8 : 24);
    const float width = std::min(ui.px(400), area.width - 2 * padding - ui.px(16));
    std::string headline = tr("Game Over! {verdict}", {{"verdict", verdict()}});
    if (canvas.fonts().width(headline, headline_style) > width) {
        headline = tr("Game Over!") + '\n' + verdict();
    }
    const float headline_height = canvas.paragraph_height(headline, width, headline_style);
    const float reason_height = canvas.paragraph_height(reason(), width, reason_style);
    Rect inner =
        Rect::around(area.centre(), width, ui.px(32) + headline_height + reason_height).snapped();
    const Rect card = inner.inset(-padding);

    const auto hide = [this] { move_to_panel(); };
    draw_card(ui, card, background);
    ui.add({.id = "hide_result", .rect = area, .activate = hide, .takes_focus = false});
    const Rect close = Rect{card}.cut_top(ui.px(40)).cut_right(ui.px(40));
    draw_control(ui, {"close", close, hide, tr("Close (Esc)")}, pure_black.faded(0));
    draw_icon(canvas, Icon::Close, close.centre(), ui.px(20), reason_style.color);
    const Point above = inner.cut_top(ui.px(32)).centre();
    if (has_person_won()) {
        for (const float step : {-1.F, 0.F, 1.F}) {
            canvas.fill(star(above + Point{step * ui.px(30), 0}, ui.px(step == 0 ? 16 : 11)),
                        Color::hex("#E0A52E"));
        }
    } else {
        draw_icon(canvas, winner ? Icon::Flag : Icon::Half, above, ui.px(24), reason_style.color);
    }
    canvas.paragraph(headline, inner.cut_top(headline_height), headline_style);
    canvas.paragraph(reason(), inner, reason_style);
}

void GameEnding::draw_in_panel(Ui& ui, Rect& rect, const std::vector<Button>& buttons) const {
    if (stage_ == Stage::Due) {
        return;
    }
    const Canvas canvas = ui.canvas();
    const std::string details = remark_.empty() ? reason() : reason() + '\n' + remark_;
    const float width = rect.width - ui.px(16);
    const float details_height = canvas.paragraph_height(details, width, ui.small());
    if (rect.height >= details_height + ui.px(92)) {
        const Rect card = rect.cut_top(details_height + ui.px(40));
        draw_list_background(ui, card);
        Rect words = card.inset(ui.px(8));
        draw_label(ui, verdict(), words.cut_top(ui.px(24)), ui.body().bold().in(ui.theme().accent));
        canvas.paragraph(details, words, ui.small().in(ui.theme().text));
        rect.cut_top(ui.px(8));
    } else {
        draw_label(ui, verdict() + ' ' + (remark_.empty() ? reason() : remark_),
                   rect.cut_top(std::min(ui.px(36), rect.height - ui.px(40))),
                   ui.small().in(ui.theme().text).aligned(Align::Centre));
    }
    draw_buttons(ui, rect.cut_top(ui.px(40)), buttons);
    rect.cut_top(ui.px(8));
}

}  // namespace parlor::app::ui
