#include "app/ui/screens/study/study_screen.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "app/ui/screens/common/secondary_screen.hpp"
#include "app/ui/screens/study/labels.hpp"
#include "app/ui/screens/study/study_heading.hpp"
#include "engine/core/dice.hpp"

namespace parlor::app::ui {

StudyScreen::StudyScreen(Services& services, Navigator& navigator, ReferenceGames& reference,
                         const CatalogEntry& entry, StudyRequest request, int level)
    : services_{services},
      toasts_{services.toasts},
      navigator_{navigator},
      reference_{reference},
      level_{level},
      is_of_played_game_{!request.own_seats.empty()},
      puzzles_{services.io, services.platform.folders.data},
      board_{make_board(services, entry, {entry.game(), request.transcript.start})},
      editor_{{{std::move(request.transcript), request.ply},
               std::make_shared<SharedOrigin>(Origin::of(request.document, std::nullopt)),
               std::move(request.keep)},
              board_,
              navigator.library(),
              services.io,
              toasts_,
              services.overlays},
      file_{std::move(request.document),
            editor_,
            toasts_,
            services.overlays,
            {std::move(request.reopen), [this] { restart_tools(new_review({})); },
             [this] { navigator_.return_to_game(); },
             [this](const Document& document) { navigator_.solve_problems(document); }}},
      context_{services.clock,
               study(),
               board_,
               [this](Study::Id node) { editor_.go_to(node); },
               [this](Move move) { editor_.play(move); },
               [this](const auto& write) { editor_.annotate(write); }},
      tool_{request.tool},
      openings_{context_,
                reference,
                services.overlays,
                {[this](const Collection::Visit& visit) { look_at_reference_game(visit); },
                 [this] { start_drill(); }}} {
    board_.complete_moves();
    board_.set_flipped(
        request.is_flipped.value_or(request.own_seats.size() == 1 &&
                                    entry.policy().flips_board_for(request.own_seats.front())));
    review_ = new_review(std::move(request.own_seats));
    if (file_.has_many_games()) {
        games_.emplace(context_, file_.collection(), [this] { file_.list_games_at_position(); });
        tool_ = StudyTool::Games;
    }
}

std::unique_ptr<ReviewTool> StudyScreen::new_review(std::vector<Seat> own_seats) {
    return std::make_unique<ReviewTool>(context_, services_, puzzles_, std::move(own_seats));
}

void StudyScreen::restart_tools(std::unique_ptr<ReviewTool> review) {
    // The next game may have the same position under other rules.
    analysis_.suspend();
    openings_.suspend();
    if (tool_ == StudyTool::Games && !file_.is_filtered_by_position()) {
        tool_ = StudyTool::Moves;
    }
    review_ = std::move(review);
    tree_panel_.reset();
}

void StudyScreen::look_at_reference_game(const Collection::Visit& visit) {
    const Document& document = reference_.document();
    OpenStudy left =
        editor_.exchange({{document.collection->transcript(visit.game), visit.ply},
                          std::make_shared<SharedOrigin>(Origin::of(document, visit.game))});
    if (!set_aside_) {
        set_aside_ = std::move(left);
        review_set_aside_ = std::move(review_);
    }
    restart_tools(new_review({}));
}

void StudyScreen::return_from_reference_game() {
    editor_.exchange(std::exchange(set_aside_, std::nullopt).value());
    restart_tools(std::move(review_set_aside_));
}

void StudyScreen::start_drill() {
    suspend();
    drill_.emplace(context_, services_, [this] { stop_drill(); });
}

void StudyScreen::stop_drill() {
    editor_.go_to(drill_.value().place_before());
    drill_.reset();
}

BoardPresenter::Access StudyScreen::access() const {
    if (drill_) {
        return drill_->access();
    }
    return study().match().outcome() ? BoardPresenter::Access::Closed
                                     : BoardPresenter::Access::Open;
}

std::filesystem::path StudyScreen::file() const {
    return set_aside_ && !set_aside_->keep.file.empty() ? set_aside_->keep.file : editor_.file();
}

std::vector<std::pair<StudyTool, std::string>> StudyScreen::tools() const {
    std::vector<std::pair<StudyTool, std::string>> all{{StudyTool::Moves, tr("Moves")},
                                                       {StudyTool::Analysis, tr("Analysis")},
                                                       {StudyTool::Review, tr("Review")}};
    if (games_ && !set_aside_) {
        all.emplace_back(StudyTool::Games, tr("Games"));
    }
    if (board_.entry().notation() != nullptr) {
        all.emplace_back(StudyTool::Openings, tr("Book"));
    }
    return all;
}

Tool* StudyScreen::tool() {
    if (drill_) {
        return &*drill_;
    }
    switch (tool_) {
        case StudyTool::Analysis: return &analysis_;
        case StudyTool::Review: return review_.get();
        case StudyTool::Games: return &games_.value();
        case StudyTool::Openings: return &openings_;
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
    if (review_set_aside_) {
        review_set_aside_->suspend();
    }
}

void StudyScreen::update() {
    if (std::exchange(is_new_, false)) {
        file_.show_first();
    }
    board_.set_access(access());
    if (const auto reaction = board_.update()) {
        act_on(*reaction);
    }
    if (tool() != nullptr) {
        tool()->update();
    }
    board_.set_access(access());
    board_.suggest(tool() != nullptr ? tool()->suggestions() : std::vector<Suggestion>{});
}

void StudyScreen::act_on(const Reaction& reaction) {
    const std::vector<Study::Id>& next = study().tree().children(study().node());
    if (reaction.rolls) {
        // Where the game goes on, the die falls as it did.
        editor_.play(next.empty() ? Dice{std::random_device{}()}.choose(study().match(), {}).move
                                  : study().tree().move(next.front()));
    } else if (drill_) {
        drill_->intercept(*reaction.move);
    } else if (tool() != nullptr && tool()->intercept(*reaction.move)) {
        board_.show(study().match());
    } else {
        editor_.play(*reaction.move);
    }
}

bool StudyScreen::go_back() {
    if (drill_) {
        stop_drill();
    } else if (!review_->stop_trying()) {
        if (!set_aside_) {
            return false;
        }
        return_from_reference_game();
    }
    return true;
}

bool StudyScreen::step(int direction) {
    if (!drill_) {
        editor_.step(direction);
    }
    return true;
}

std::optional<Action> StudyScreen::resume_action() {
    const Transcript& game = study().transcript();
    const auto has_name = [](const SeatNames::Entry& seat) { return !seat.player.empty(); };
    if (is_of_played_game_ || game.result || !game.tag("Result").empty() ||
        !std::ranges::all_of(board_.names().seats, has_name) ||
        study().match().state_at(study().match().length())->outcome()) {
        return std::nullopt;
    }
    return Action{"resume", tr("Play on with the same people"), {}, [this] {
                      navigator_.start_game(study().resume(board_.entry()));
                  }};
}

std::string StudyScreen::status() const {
    return turn_label(study().match().state());
}

std::string StudyScreen::return_label() const {
    return games_ ? tr("Back to the collection") : "";
}

std::vector<Action> StudyScreen::actions() {
    if (drill_) {
        return drill_->actions();
    }
    const auto toggling = [this](StudyTool tool) {
        return [this, tool] { choose_tool(tool_ == tool ? StudyTool::Moves : tool); };
    };
    const auto comment = [this] { editor_.write_comment(); };
    const auto play_on = [this] { navigator_.start_game(study().play_on(board_.entry(), level_)); };
    std::vector<Action> all = editor_.stepping_actions();
    const auto add = [&all](std::vector<Action> more) { append(all, std::move(more)); };
    add({Action{"comment", tr("Comment"), {{SDLK_c}}, comment}.in_button_row(Icon::Speech),
         Action{"play_on", tr("Play on from here"), {{SDLK_n}}, play_on, !study().match().outcome()}
             .in_button_row(Icon::Play, tr("Play")),
         board_.flip_action()});
    if (const auto resume = resume_action()) {
        all.push_back(*resume);
    }
    add(on_page(Action::Page::Edit, editor_.editing_actions()));
    add(board_.typing_actions());
    if (Repertoire::suits(*study().transcript().start)) {
        add({{"drill", tr("Drill your lines"), {{SDLK_d}}, [this] { start_drill(); }}});
    }
    add({Action{"analysis", tr("Analysis"), {{SDLK_a}}, toggling(StudyTool::Analysis)}.key_only(),
         Action{"review", tr("Review"), {{SDLK_r}}, toggling(StudyTool::Review)}.key_only()});
    if (board_.entry().notation() != nullptr) {
        add({Action{"openings", tr("Opening book"), {{SDLK_b}}, toggling(StudyTool::Openings)}
                 .key_only()});
    }
    if (tool() != nullptr) {
        add(tool()->actions());
    }
    if (!set_aside_) {
        add(file_.actions());
    }
    return all;
}

void StudyScreen::draw_heading(Ui& ui, Rect row) {
    if (drill_) {
        draw_back_button(ui, row, tr("End the drill (Esc)"), [this] { stop_drill(); });
        draw_label(ui, tr("Drill"), row.inset(ui.px(4), 0), ui.body().bold());
        return;
    }
    if (set_aside_) {
        draw_back_button(
            ui, row, tr("Back to your own lines (Esc)"), [this] { return_from_reference_game(); },
            Button::Style::Primary);
    } else {
        draw_back_button(ui, row, navigator_);
    }
    if (games_ && !set_aside_) {
        draw_button(ui, row.cut_right(ui.px(44)).cut_right(ui.px(40)),
                    {"list_games", "", [this] { file_.list_games(); }, Icon::List,
                     Button::Style::Normal, tr("Games of the file (G)")});
    }
    draw_control(
        ui, {"tags", row, [this] { editor_.write_tags(); }, tr("Players, event and result (T)")},
        pure_black.faded(0));
    draw_study_heading(ui, row, study(), board_.names());
}

void StudyScreen::draw_tool_choice(Ui& ui, const Rect& row) {
    std::vector<StudyTool> choices;
    std::vector<std::string> labels;
    for (const auto& [choice, label] : tools()) {
        choices.push_back(choice);
        labels.push_back(label);
    }
    const auto choose = [this, choices](int index) {
        choose_tool(choices.at(static_cast<std::size_t>(index)));
    };
    const auto chosen = static_cast<int>(std::ranges::find(choices, tool_) - choices.begin());
    draw_segments(ui, row, {"tool", chosen, 0, static_cast<int>(choices.size()) - 1, choose},
                  labels);
}

void StudyScreen::draw_panel(Ui& ui, Rect rect) {
    if (drill_) {
        drill_->draw(ui, rect);
        return;
    }
    const bool is_cramped = rect.height < ui.px(380);
    const float gap = ui.px(is_cramped ? 4 : 8);
    draw_tool_choice(ui, rect.cut_top(ui.target(is_cramped ? 32 : 40)));
    rect.cut_top(ui.px(8));
    if (tool() != nullptr) {
        tool()->draw(ui, rect);
        rect.cut_top(gap);
    } else if (const auto resume = resume_action()) {
        Button offer = resume->button();
        offer.style = Button::Style::Primary;
        draw_button(ui, rect.cut_top(ui.px(48)).cut_top(ui.px(40)), offer);
    }
    // Club players study in the game's notation, but a review is for everybody.
    const bool is_written = board_.entry().notation() != nullptr && tool_ != StudyTool::Review;
    tree_panel_.draw(ui, rect, study(), board_,
                     is_written ? TreePanel::Moves::Written : TreePanel::Moves::Told,
                     review_->grades(), {context_.go_to, [this](Study::Id node, const Rect& place) {
                                             editor_.open_menu(node, place);
                                         }});
}

}  // namespace parlor::app::ui
