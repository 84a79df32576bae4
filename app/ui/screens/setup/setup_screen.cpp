#include "app/ui/screens/setup/setup_screen.hpp"

#include <utility>

#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

/// As many as there is room for.
void draw_editing_tips(const Ui& ui, Rect rect) {
    for (const std::string& tip : {tr("A second click, or the right button, takes a piece away."),
                                   tr("The wheel, or T, chooses another piece."),
                                   tr("The arrow keys and Enter place pieces too.")}) {
        const float height = ui.canvas().paragraph_height(tip, rect.width, ui.small());
        if (height > rect.height) {
            return;
        }
        ui.canvas().paragraph(tip, rect.cut_top(height + ui.px(8)), ui.small());
    }
}

}  // namespace

SetupScreen::SetupScreen(Services& services, Navigator& navigator, const Record& current)
    : sounds_{services.sounds},
      navigator_{navigator},
      current_{current},
      editor_{current.entry->editor_factory()(current.match.state())},
      last_text_{editor_->text()},
      board_{make_board(services, *current.entry,
                        {current.match.game(), current.match.state_at(current.match.ply())},
                        editor_->make_view())} {
    board_.set_access(BoardPresenter::Access::Open);
}

void SetupScreen::update() {
    // The editor's view changes the position itself, and never makes a move.
    static_cast<void>(board_.update());
    if (std::exchange(last_text_, editor_->text()) != editor_->text()) {
        sounds_.play(Sound::Move);
        if (is_playable()) {
            board_.show(game_from_here().match);
        }
    }
}

Notice SetupScreen::verdict() const {
    const PositionProblem problem = editor_->problem();
    if (problem.forbids_play) {
        return {tr("Not playable yet"), problem.text, Notice::Tone::Bad};
    }
    if (!problem.text.empty()) {
        return {tr("Playable, but odd"), problem.text};
    }
    return {tr("Ready to play"), editor_->summary()};
}

Record SetupScreen::game_from_here() const {
    return new_record(*current_.entry, {.options = current_.match.state().options(),
                                        .position = editor_->text(),
                                        .seats = current_.seats});
}

void SetupScreen::load_start() {
    const Setup usual{.options = current_.match.state().options()};
    editor_->load(new_record(*current_.entry, usual).match.state());
}

void SetupScreen::study() {
    StudyRequest request = StudyRequest::of(game_from_here(), StudyTool::Analysis);
    // Nobody has played this position, so the study names no players.
    request.transcript.tags.clear();
    request.is_flipped = board_.is_flipped();
    navigator_.study(std::move(request));
}

std::vector<Action> SetupScreen::actions() {
    const auto play = [this] { navigator_.start_game(game_from_here()); };
    const auto next_tool = [this] { editor_->step_tool(1); };
    const auto next_mover = [this] {
        editor_->set_mover(seat_at((index_of(editor_->mover()) + 1) % current_.seats.size()));
    };
    return {
        undo_action([this] { editor_->undo(); }, editor_->can_undo()).in_button_row(Icon::Undo),
        board_.flip_action(),
        {"play", tr("Play this position"), {{SDLK_g}}, play, is_playable()},
        {"study", tr("Study this position"), {{SDLK_a}}, [this] { study(); }, is_playable()},
        back_to_game_action(navigator_),
        Action{"next_tool", tr("Next piece to place"), {{SDLK_t}}, next_tool}.key_only(),
        Action{"next_mover", tr("Change who moves"), {{SDLK_x}}, next_mover}.key_only(),
        Action{"clear", tr("Clear the board"), {{SDLK_c}}, [this] { editor_->clear(); }}.key_only(),
        Action{"reset", tr("Starting position"), {{SDLK_HOME}}, [this] { load_start(); }}
            .key_only(),
    };
}

std::string SetupScreen::status() const {
    return is_playable() ? editor_->tools().at(editor_->tool()).label : verdict().heading;
}

void SetupScreen::draw_tools(Ui& ui, Rect& rect, float gap) {
    const std::vector<EditorTool> tools = editor_->tools();
    const Rect row = rect.cut_top(
        std::min(rect.column(0, tools.size(), ui.px(4)).width, std::round(rect.height / 6)));
    for (std::size_t tool = 0; tool < tools.size(); ++tool) {
        const Rect tile = row.column(tool, tools.size(), ui.px(4)).snapped();
        const bool is_chosen = tool == editor_->tool();
        draw_control(
            ui, {tools[tool].id, tile, [this, tool] { editor_->choose(tool); }, tools[tool].label},
            is_chosen ? ui.theme().accent : ui.theme().raised);
        const float side = std::round(row.height - ui.px(8));
        editor_->draw_tool(ui.canvas(), board_.scene(), tool,
                           Rect::around(tile.centre(), side, side).snapped());
    }
    Rect line = rect.cut_top(ui.px(16) + 2 * gap).inset(ui.px(8), 0);
    ui.canvas().text(tools.at(editor_->tool()).label, line,
                     ui.small().bold().in(ui.theme().accent));
    ui.canvas().text(tr("Click a square"), line, ui.small().aligned(Align::Right));
}

void SetupScreen::draw_mover(Ui& ui, Rect row) {
    std::vector<std::string> titles(current_.seats.size());
    for (std::size_t seat = 0; seat < titles.size(); ++seat) {
        titles[seat] = current_.match.state().seat_label(seat_at(seat));
    }
    row.cut_left(ui.px(8));
    ui.canvas().text(tr("To move"), row.cut_left(ui.px(72)), ui.body());
    const auto choose = [this](int seat) {
        editor_->set_mover(seat_at(static_cast<std::size_t>(seat)));
    };
    draw_segments(ui, row,
                  {"mover", static_cast<int>(editor_->mover()), 0,
                   static_cast<int>(titles.size()) - 1, choose},
                  titles);
}

void SetupScreen::draw_panel(Ui& ui, Rect rect) {
    const bool is_roomy = is_roomy_panel(ui, rect);
    const float gap = ui.px(is_roomy ? 8 : 4);
    const auto next_row = [&] {
        const Rect row = rect.cut_top(ui.target(is_roomy ? 40 : 32));
        rect.cut_top(2 * gap);
        return row;
    };
    draw_tools(ui, rect, gap);
    draw_mover(ui, next_row());
    const Rect resets = next_row();
    draw_button(ui, resets.column(0, 2, gap),
                {.id = "clear",
                 .label = tr("Clear"),
                 .action = [this] { editor_->clear(); },
                 .tooltip = tr("Clear the board (C)")});
    draw_button(ui, resets.column(1, 2, gap),
                {.id = "reset",
                 .label = tr("Reset"),
                 .action = [this] { load_start(); },
                 .tooltip = tr("Starting position (Home)")});

    const auto if_playable = [this](const std::function<void()>& action) {
        return is_playable() ? action : nullptr;
    };
    const Rect last_row = next_row();
    draw_button(ui, last_row.column(0, 2, gap),
                {.id = "study",
                 .label = tr("Study"),
                 .action = if_playable([this] { study(); }),
                 .tooltip = tr("Study this position (A)")});
    draw_button(
        ui, last_row.column(1, 2, gap),
        {"play", tr("Play"), if_playable([this] { navigator_.start_game(game_from_here()); }),
         Icon::None, Button::Style::Primary, tr("Play this position (G)")});
    draw_notice(ui, rect.cut_top(std::min(rect.height, ui.px(144))), verdict());
    draw_editing_tips(ui, rect.inset(ui.px(8), ui.px(16)));
}

}  // namespace parlor::app::ui
