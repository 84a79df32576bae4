// What the study screen shows and offers beside the board.

#include "app/ui/screens/study/study_screen.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::ui {

std::vector<Action> StudyScreen::stepping_actions() {
    using enum Action::Place;
    const MoveTree& tree = study_.tree();
    const Study::Id node = study_.node();
    const auto going = [this](Study::Id to) { return [this, to] { go_to(to); }; };
    const bool has_past = node != MoveTree::root;
    const bool has_future = !tree.children(node).empty();
    return {
        {"First move", Buttons, Icon::First, {{SDLK_HOME}}, going(MoveTree::root), has_past},
        {"Previous move",
         Buttons,
         Icon::Left,
         {{SDLK_PAGEUP}},
         going(tree.parent(node)),
         has_past,
         true},
        {"Next move",
         Buttons,
         Icon::Right,
         {{SDLK_PAGEDOWN}},
         going(has_future ? tree.children(node).front() : node),
         has_future,
         true},
        {"Last move", Buttons, Icon::Last, {{SDLK_END}}, going(tree.line_end(node)), has_future},
        {"Next variation", KeyOnly, Icon::None, {{SDLK_v}}, going(study_.next_alternative())},
    };
}

std::vector<Action> StudyScreen::actions() {
    using enum Action::Place;
    const auto editing = [this](void (Study::*change)()) {
        return [=, this] { edit([&] { (study_.*change)(); }); };
    };
    const auto using_tool = [this](StudyTool tool) {
        return [this, tool] { choose_tool(tool_ == tool ? StudyTool::Moves : tool); };
    };
    const auto play_on = [this] { navigator_.start_game(study_.play_on(board_.entry(), level_)); };

    std::vector<Action> all = stepping_actions();
    all.insert(all.end(),
               {
                   {"Comment", Buttons, Icon::Speech, {{SDLK_c}}, [this] { write_comment(); }},
                   {"Play on from here",
                    Buttons,
                    Icon::Play,
                    {{SDLK_n}},
                    play_on,
                    !study_.match().outcome()},
                   board_.flip_action(),
                   {"Make it the main line",
                    Menu,
                    Icon::None,
                    {},
                    editing(&Study::promote),
                    study_.tree().depth(study_.node()) > 0},
                   {"Delete from here",
                    Menu,
                    Icon::None,
                    {{SDLK_DELETE}},
                    editing(&Study::remove),
                    study_.node() != MoveTree::root},
                   {"Undo",
                    Menu,
                    Icon::None,
                    {{SDLK_u}, {SDLK_z, true}},
                    editing(&Study::undo),
                    study_.can_undo(),
                    true},
                   {"Redo",
                    KeyOnly,
                    Icon::None,
                    {{SDLK_y, true}},
                    editing(&Study::redo),
                    study_.can_redo(),
                    true},
                   {"Tags", KeyOnly, Icon::None, {{SDLK_t}}, [this] { write_tags(); }},
                   {"Analysis", KeyOnly, Icon::None, {{SDLK_a}}, using_tool(StudyTool::Analysis)},
                   {"Review", KeyOnly, Icon::None, {{SDLK_r}}, using_tool(StudyTool::Review)},
               });
    if (tool() != nullptr) {
        std::ranges::move(tool()->actions(), std::back_inserter(all));
    }
    if (reopen_) {
        all.push_back({"Encoding: " + document_.encoding, Menu, Icon::None, {}, [this] {
                           choose_encoding();
                       }});
    }
    if (games_) {
        all.push_back(
            {"Games of the file", KeyOnly, Icon::None, {{SDLK_g}}, [this] { list_games(); }});
    }
    return all;
}

std::string StudyScreen::turn_text() const {
    const State& state = study_.match().state();
    return state.outcome() ? "The game is over" : state.seat_title(state.turn().seat) + " to move";
}

void StudyScreen::draw_heading(Ui& ui, Rect& rect) {
    const Transcript& game = study_.transcript();
    Rect row = rect.cut_top(ui.px(48));
    draw_button(ui, row.cut_left(ui.px(44)).cut_left(ui.px(40)),
                {"Back to the game", [this] { navigator_.leave(); }, Icon::Back,
                 Button::Style::Normal, "Back to the game (Esc)"});
    if (games_) {
        draw_button(ui, row.cut_right(ui.px(44)).cut_right(ui.px(40)),
                    {"List", [this] { list_games(); }, Icon::List, Button::Style::Normal,
                     "Games of the file (G)"});
    }
    draw_control(ui, {"Tags", row, [this] { write_tags(); }, "Players, event and result (T)"},
                 pure_black.faded(0));
    row = row.inset(ui.px(8), ui.px(4));
    const TextStyle style = ui.small().bold().in(ui.theme().text);
    const Rect upper = row.cut_top(row.height / 2);
    const bool has_players = game.start->seat_names().size() == 2 &&
                             !game.tag(game.start->seat_title(Seat::First)).empty();
    if (!has_players) {
        ui.canvas().text(game.tag("Event").empty() ? "Study" : game.tag("Event"), upper, style);
        ui.canvas().text(turn_text(), row, ui.small());
        return;
    }
    const std::string names = game.player(Seat::First) + " – " + game.player(Seat::Second);
    if (ui.canvas().fonts().width(names, style) > row.width) {
        ui.canvas().text(game.player(Seat::First), upper, style);
        ui.canvas().text(game.player(Seat::Second), row, style);
        return;
    }
    ui.canvas().text(names, upper, style);
    const std::string about{trimmed(game.tag("Event") + "  " + game.tag("Date"))};
    ui.canvas().text(about.empty() ? turn_text() : about, row, ui.small());
}

void StudyScreen::draw_panel(Ui& ui, Rect rect) {
    const bool is_cramped = rect.height < ui.px(420);
    const float gap = ui.px(is_cramped ? 4 : 8);
    draw_heading(ui, rect);
    rect.cut_top(gap);

    std::vector<std::string> tools{"Moves", "Analysis", "Review"};
    if (games_) {
        tools.emplace_back("Games");
    }
    draw_segments(ui, rect.cut_top(ui.target(is_cramped ? 32 : 40)),
                  {"Tool", static_cast<int>(tool_), 0, static_cast<int>(tools.size()) - 1,
                   [this](int index) { choose_tool(static_cast<StudyTool>(index)); }},
                  tools);
    rect.cut_top(ui.px(8));
    if (tool() != nullptr) {
        tool()->draw(ui, rect);
        rect.cut_top(gap);
    }
    tree_panel_.draw(ui, rect, study_, board_, review_->grades(),
                     [this](Study::Id node) { go_to(node); });
}

}  // namespace parlor::app::ui
