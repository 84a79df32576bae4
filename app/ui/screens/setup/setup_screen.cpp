#include "app/ui/screens/setup/setup_screen.hpp"

#include <utility>

namespace parlor::app::ui {
namespace {

/// As many as there is room for.
void draw_editing_tips(const Ui& ui, Rect rect) {
    for (const char* const tip : {"A second click, or the right button, takes a piece away.",
                                  "The wheel, or T, chooses another piece.",
                                  "The arrow keys and Enter place pieces too."}) {
        const float height = ui.canvas().paragraph_height(tip, rect.width, ui.small());
        if (height > rect.height) {
            return;
        }
        ui.canvas().paragraph(tip, rect.cut_top(height + ui.px(8)), ui.small());
    }
}

}  // namespace

SetupScreen::SetupScreen(Desk& desk, Navigator& navigator, const Record& current)
    : desk_{desk},
      navigator_{navigator},
      current_{current},
      editor_{current.entry->editor_factory()(current.match.state())},
      last_text_{editor_->text()},
      board_{desk,
             *current.entry,
             {current.match.game(), current.match.state_at(current.match.ply())},
             editor_->make_view()} {
    board_.set_access(BoardPresenter::Access::Open);
}

void SetupScreen::update() {
    // The editor's view changes the position itself, and never makes a move.
    static_cast<void>(board_.update());
    if (std::exchange(last_text_, editor_->text()) != editor_->text()) {
        desk_.play(Sound::Move);
        if (is_playable()) {
            board_.show(game_from_here().match);
        }
    }
}

Notice SetupScreen::verdict() const {
    const Objection objection = editor_->objection();
    if (objection.forbids_play) {
        return {"Not playable yet", objection.text, Notice::Mood::Bad};
    }
    if (!objection.text.empty()) {
        return {"Playable, but odd", objection.text};
    }
    return {"Ready to play", editor_->summary()};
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
    navigator_.study(StudyRequest::of(game_from_here(), StudyTool::Analysis));
}

std::vector<Action> SetupScreen::actions() {
    using enum Action::Place;
    const auto play = [this] { navigator_.start_game(game_from_here()); };
    const auto next_tool = [this] { editor_->step_tool(1); };
    const auto next_mover = [this] {
        editor_->set_mover(seat_at((index_of(editor_->mover()) + 1) % current_.seats.size()));
    };
    return {
        {"Undo",
         Buttons,
         Icon::Undo,
         {{SDLK_u}, {SDLK_z, true}},
         [this] { editor_->undo(); },
         editor_->can_undo(),
         true},
        board_.flip_action(),
        {"Play this position", Menu, Icon::None, {{SDLK_g}}, play, is_playable()},
        {"Study this position", Menu, Icon::None, {{SDLK_a}}, [this] { study(); }, is_playable()},
        back_to_game_action(navigator_),
        {"Next piece to place", KeyOnly, Icon::None, {{SDLK_t}}, next_tool},
        {"Change who moves", KeyOnly, Icon::None, {{SDLK_x}}, next_mover},
        {"Clear the board", KeyOnly, Icon::None, {{SDLK_c}}, [this] { editor_->clear(); }},
        {"Starting position", KeyOnly, Icon::None, {{SDLK_HOME}}, [this] { load_start(); }},
    };
}

bool SetupScreen::go_back() {
    navigator_.leave();
    return true;
}

std::string SetupScreen::status() const {
    return is_playable() ? editor_->tools().at(editor_->tool()).label : verdict().heading;
}

void SetupScreen::draw_tools(Ui& ui, Rect& rect, float gap) {
    const std::vector<EditorTool> tools = editor_->tools();
    const Rect row = rect.cut_top(std::round(rect.column(0, tools.size(), ui.px(4)).width));
    for (std::size_t tool = 0; tool < tools.size(); ++tool) {
        const Rect tile = row.column(tool, tools.size(), ui.px(4)).snapped();
        const bool is_chosen = tool == editor_->tool();
        draw_control(
            ui,
            {tools[tool].label, tile, [this, tool] { editor_->choose(tool); }, tools[tool].label},
            is_chosen ? ui.theme().accent : ui.theme().raised);
        const float side = std::round(row.height - ui.px(8));
        editor_->draw_tool(ui.canvas(), board_.scene(), tool,
                           Rect::around(tile.centre(), side, side).snapped());
    }
    Rect line = rect.cut_top(ui.px(16) + 2 * gap).inset(ui.px(8), 0);
    ui.canvas().text(tools.at(editor_->tool()).label, line,
                     ui.small().bold().in(ui.theme().accent));
    ui.canvas().text("Click a square", line, ui.small().aligned(Align::Right));
}

void SetupScreen::draw_mover(Ui& ui, Rect row) {
    std::vector<std::string> titles(current_.seats.size());
    for (std::size_t seat = 0; seat < titles.size(); ++seat) {
        titles[seat] = current_.match.state().seat_title(seat_at(seat));
    }
    row.cut_left(ui.px(8));
    ui.canvas().text("To move", row.cut_left(ui.px(72)), ui.body());
    const auto choose = [this](int seat) {
        editor_->set_mover(seat_at(static_cast<std::size_t>(seat)));
    };
    draw_segments(ui, row,
                  {"To move", static_cast<int>(editor_->mover()), 0,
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
    draw_trip_heading(ui, rect, "Set up a position", navigator_);
    draw_tools(ui, rect, gap);
    draw_mover(ui, next_row());
    const Rect resets = next_row();
    draw_button(ui, resets.column(0, 2, gap),
                {.label = "Clear",
                 .action = [this] { editor_->clear(); },
                 .tooltip = "Clear the board (C)"});
    draw_button(ui, resets.column(1, 2, gap),
                {.label = "Reset",
                 .action = [this] { load_start(); },
                 .tooltip = "Starting position (Home)"});

    const auto if_playable = [this](const std::function<void()>& action) {
        return is_playable() ? action : nullptr;
    };
    const Rect ways_on = rect.cut_bottom(ui.px(40));
    rect.cut_bottom(ui.px(8));
    draw_button(ui, ways_on.column(0, 2, gap),
                {.label = "Study",
                 .action = if_playable([this] { study(); }),
                 .tooltip = "Study this position (A)"});
    draw_button(ui, ways_on.column(1, 2, gap),
                {"Play", if_playable([this] { navigator_.start_game(game_from_here()); }),
                 Icon::None, Button::Style::Primary, "Play this position (G)"});
    draw_notice(ui, rect.cut_top(std::min(rect.height, ui.px(144))), verdict());
    draw_editing_tips(ui, rect.inset(ui.px(8), ui.px(16)));
}

}  // namespace parlor::app::ui
