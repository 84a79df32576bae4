#include "app/window/study/study_screen.hpp"

#include <random>

#include "app/window/study/note_dialogs.hpp"
#include "engine/core/dice.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor {

StudyScreen::StudyScreen(Desk& desk, Navigator& navigator, const CatalogEntry& entry,
                         StudyRequest request, int level)
    : desk_{desk},
      navigator_{navigator},
      level_{level},
      study_{std::move(request.transcript), request.ply},
      stage_{desk, entry, study_.match()},

      file_{request.origin.path},
      tool_{request.tool},
      analysis_{bench()} {
    if (request.kept) {
        keeper_ = std::make_unique<GameKeeper>(desk.errands(), *request.kept);
    }
    set_origin(std::make_shared<SharedOrigin>(std::move(request.origin)));
    stage_.set_flipped(request.own_seats.size() == 1 &&
                       stage_.view().sits_across(request.own_seats.front()));
    review_.emplace(bench(), std::move(request.own_seats));
    if (request.collection) {
        browsing_ = {request.collection,
                     file_.empty() ? "Pasted games" : file_.filename().string()};
    }
    if (request.collection && request.collection->size() > 1) {
        games_.emplace(bench(), request.collection, [this] {
            browsing_->is_by_position = true;
            browsing_->list.reset();
            list_games();
        });
        tool_ = StudyTool::Games;
    }
}

Workbench StudyScreen::bench() {
    return {desk_, study_, stage_, [this](Study::Id node) { go_to(node); },
            [this](Move move) { play(move); }};
}

Tool* StudyScreen::tool() {
    switch (tool_) {
        case StudyTool::Analysis: return &analysis_;
        case StudyTool::Review: return &review_.value();
        case StudyTool::Games: return &games_.value();
        case StudyTool::Moves: break;
    }
    return nullptr;
}

void StudyScreen::choose_tool(StudyTool tool) {
    // A review goes on in the background, so that it is there on coming back.
    analysis_.suspend();
    tool_ = tool;
}

void StudyScreen::suspend() {
    analysis_.suspend();
    review_->suspend();
}

void StudyScreen::update() {
    if (std::exchange(is_new_, false) && browsing_) {
        games_ ? list_games() : open_game({});
    }
    stage_.set_access(study_.match().outcome() ? Stage::Access::Closed : Stage::Access::Open);
    if (const auto reaction = stage_.update()) {
        act_on(*reaction);
    }
    if (tool() != nullptr) {
        tool()->update();
    }
    stage_.suggest(tool() != nullptr ? tool()->suggestions() : std::vector<Suggestion>{});
}

void StudyScreen::act_on(const Reaction& reaction) {
    const std::vector<Study::Id>& next = study_.tree().children(study_.node());
    if (reaction.rolls) {
        // Where the game goes on, the die falls as it did.
        play(next.empty() ? Dice{std::random_device{}()}.choose(study_.match(), {}).move
                          : study_.tree().move(next.front()));
    } else if (tool() != nullptr && tool()->intercept(*reaction.move)) {
        stage_.show(study_.match());
    } else {
        play(*reaction.move);
    }
}

void StudyScreen::go_to(Study::Id node) {
    const bool is_next = node != MoveTree::root && study_.tree().parent(node) == study_.node();
    study_.go_to(node);
    stage_.show(study_.match());
    if (is_next) {
        stage_.show_last_move(study_.match());
    }
}

void StudyScreen::play(Move move) {
    try {
        study_.play(move);
        stage_.show_last_move(study_.match());
        keep_if_edited();
    } catch (const InputError& error) {
        desk_.toast(error.what());
        stage_.show(study_.match());
    }
}

void StudyScreen::edit(const std::function<void()>& change) {
    change();
    stage_.show(study_.match());
    keep_if_edited();
}

void StudyScreen::keep_if_edited() {
    if (std::exchange(kept_revision_, study_.revision()) == study_.revision()) {
        return;
    }
    if (!keeper_) {
        KeptGame kept = navigator_.library().keep(record());
        keeper_ = std::make_unique<GameKeeper>(desk_.errands(), kept);
        if (!file_.empty()) {
            desk_.toast("Your changes are kept in Your games. Ctrl+S writes them to the file");
        }
    }
    keeper_->save(record());
}

void StudyScreen::write_comment() {
    const Study::Id node = study_.node();
    const Scene scene = stage_.scene();
    const auto keep = [this, node](const MoveTree::Notes& notes) {
        if (notes != study_.tree().notes(node)) {
            edit([&] { study_.change([&](Transcript& game) { game.tree.notes(node) = notes; }); });
        }
    };
    desk_.open(std::make_unique<CommentDialog>(
        desk_, scene.has_last_move() ? scene.previous_state().move_text(scene.last_move()) : "",
        study_.tree().notes(node), keep));
}

void StudyScreen::write_tags() {
    const auto keep = [this](const std::vector<Tag>& tags, const std::optional<Outcome>& result) {
        const auto rewrite = [&](Transcript& game) {
            game.tags = tags;
            game.result = result;
        };
        if (tags != study_.transcript().tags || result != study_.transcript().result) {
            edit([&] { study_.change(rewrite); });
        }
    };
    desk_.open(std::make_unique<TagsDialog>(desk_, study_.transcript(), keep));
}

void StudyScreen::list_games() {
    desk_.open(std::make_unique<CollectionDialog>(
        desk_, *browsing_, study_.match().state_at(study_.match().ply()),
        [this](const Collection::Visit& visit) { open_game(visit); }));
}

void StudyScreen::open_game(const Collection::Visit& visit) {
    const Collection& games = *browsing_->collection;
    const auto tell_fault = [this, fault = games.summary(visit.game).fault] {
        if (fault != nullptr) {
            desk_.toast(fmt::format("Line {}: {}", fault->line, fault->cause));
        }
    };
    std::optional<Transcript> written;
    try {
        written = games.transcript(visit.game);
    } catch (const InputError&) {
        // Not even its start can be read.
        games_ ? list_games() : navigator_.leave();
        tell_fault();
        return;
    }
    if (keeper_ && game_in_file_) {
        edited_games_.emplace(*game_in_file_, SetAside{study_, std::move(keeper_), origin()});
    }
    game_in_file_ = visit.game;
    if (auto edited = edited_games_.extract(visit.game)) {
        study_ = std::move(edited.mapped().study);
        keeper_ = std::move(edited.mapped().keeper);
        set_origin(edited.mapped().origin);
    } else {
        study_ = Study{*written, visit.ply};
        keeper_.reset();
        set_origin(std::make_shared<SharedOrigin>(Origin{file_, true, visit.game, written}));
    }
    if (tool_ == StudyTool::Games && !browsing_->is_by_position) {
        tool_ = StudyTool::Moves;
    }
    kept_revision_ = study_.revision();
    review_.emplace(bench(), std::vector<Seat>{});
    tree_panel_.reset();
    tell_fault();
    stage_.show(study_.match());
}

bool StudyScreen::go_back() {
    if (!stage_.view().selection().empty()) {
        return false;
    }
    if (!review_->stop_trying()) {
        navigator_.leave();
    }
    return true;
}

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
    const auto play_on = [this] { navigator_.start_game(study_.play_on(stage_.entry(), level_)); };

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
                   stage_.flip_action(),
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
    draw_segments(ui, rect.cut_top(ui.px(is_cramped ? 32 : 40)),
                  {"Tool", static_cast<int>(tool_), 0, static_cast<int>(tools.size()) - 1,
                   [this](int index) { choose_tool(static_cast<StudyTool>(index)); }},
                  tools);
    rect.cut_top(ui.px(8));
    if (tool() != nullptr) {
        tool()->draw(ui, rect);
        rect.cut_top(gap);
    }
    tree_panel_.draw(ui, rect, study_, stage_.view(), review_->grades(),
                     [this](Study::Id node) { go_to(node); });
}

}  // namespace parlor
