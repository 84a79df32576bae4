#include "app/ui/screens/study/study_screen.hpp"

#include <random>

#include "app/ui/dialogs/encoding_dialog.hpp"
#include "app/ui/screens/study/note_dialogs.hpp"
#include "engine/core/dice.hpp"
#include "engine/core/error.hpp"

namespace parlor::app::ui {

StudyScreen::StudyScreen(Desk& desk, Navigator& navigator, const CatalogEntry& entry,
                         StudyRequest request, int level)
    : desk_{desk},
      navigator_{navigator},
      level_{level},
      study_{std::move(request.transcript), request.ply},
      board_{desk, entry, study_.match()},
      document_{std::move(request.document)},
      reopen_{std::move(request.reopen)},
      tool_{request.tool},
      analysis_{bench()} {
    if (request.kept) {
        keeper_ = std::make_unique<Autosaver>(desk.io(), *request.kept);
    }
    set_origin(std::make_shared<SharedOrigin>(Origin::of(document_, std::nullopt)));
    board_.set_flipped(request.own_seats.size() == 1 &&
                       board_.entry().policy().flips_board_for(request.own_seats.front()));
    review_.emplace(bench(), std::move(request.own_seats));
    if (document_.collection) {
        browsing_ = {document_.collection,
                     document_.path.empty() ? "Pasted games" : document_.path.filename().string(),
                     document_.encoding};
    }
    if (document_.collection && document_.collection->size() > 1) {
        games_.emplace(bench(), document_.collection, [this] {
            browsing_->is_by_position = true;
            browsing_->list.reset();
            list_games();
        });
        tool_ = StudyTool::Games;
    }
}

ToolContext StudyScreen::bench() {
    return {desk_, study_, board_, [this](Study::Id node) { go_to(node); },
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
    board_.set_access(study_.match().outcome() ? BoardPresenter::Access::Closed
                                               : BoardPresenter::Access::Open);
    if (const auto reaction = board_.update()) {
        act_on(*reaction);
    }
    if (tool() != nullptr) {
        tool()->update();
    }
    board_.suggest(tool() != nullptr ? tool()->suggestions() : std::vector<Suggestion>{});
}

void StudyScreen::act_on(const Reaction& reaction) {
    const std::vector<Study::Id>& next = study_.tree().children(study_.node());
    if (reaction.rolls) {
        // Where the game goes on, the die falls as it did.
        play(next.empty() ? Dice{std::random_device{}()}.choose(study_.match(), {}).move
                          : study_.tree().move(next.front()));
    } else if (tool() != nullptr && tool()->intercept(*reaction.move)) {
        board_.show(study_.match());
    } else {
        play(*reaction.move);
    }
}

void StudyScreen::go_to(Study::Id node) {
    const bool is_next = node != MoveTree::root && study_.tree().parent(node) == study_.node();
    study_.go_to(node);
    board_.show(study_.match());
    if (is_next) {
        board_.show_last_move(study_.match());
    }
}

void StudyScreen::play(Move move) {
    try {
        study_.play(move);
        board_.show_last_move(study_.match());
        keep_if_edited();
    } catch (const InputError& error) {
        desk_.toast(error.what());
        board_.show(study_.match());
    }
}

void StudyScreen::edit(const std::function<void()>& change) {
    change();
    board_.show(study_.match());
    keep_if_edited();
}

void StudyScreen::keep_if_edited() {
    if (std::exchange(kept_revision_, study_.revision()) == study_.revision()) {
        return;
    }
    if (!keeper_) {
        LibraryGame kept = navigator_.library().add(record());
        keeper_ = std::make_unique<Autosaver>(desk_.io(), kept);
        if (!document_.path.empty()) {
            desk_.toast("Your changes are kept in Your games. Ctrl+S writes them to the file");
        }
    }
    keeper_->save(record());
}

void StudyScreen::write_comment() {
    const Study::Id node = study_.node();
    const Scene scene = board_.scene();
    const auto keep = [this, node](const MoveTree::Notes& notes) {
        if (notes != study_.tree().notes(node)) {
            edit([&] { study_.set_notes(node, notes); });
        }
    };
    desk_.open(std::make_unique<CommentDialog>(
        desk_, scene.has_last_move() ? scene.previous_state().move_text(scene.last_move()) : "",
        study_.tree().notes(node), keep));
}

void StudyScreen::write_tags() {
    const auto keep = [this](const std::vector<Tag>& tags, const std::optional<Outcome>& result) {
        if (tags != study_.transcript().tags || result != study_.transcript().result) {
            edit([&] { study_.set_tags(tags, result); });
        }
    };
    desk_.open(std::make_unique<TagsDialog>(desk_, study_.transcript(), keep));
}

void StudyScreen::choose_encoding() {
    desk_.open(std::make_unique<EncodingDialog>(desk_, document_.encoding, reopen_));
}

void StudyScreen::list_games() {
    desk_.open(std::make_unique<CollectionDialog>(
        desk_, *browsing_, study_.match().state_at(study_.match().ply()),
        [this](const Collection::Visit& visit) { open_game(visit); },
        [this] { choose_encoding(); }));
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
        edited_games_.emplace(*game_in_file_,
                              SetAside{std::move(study_), std::move(keeper_), origin()});
    }
    game_in_file_ = visit.game;
    if (auto edited = edited_games_.extract(visit.game)) {
        study_ = std::move(edited.mapped().study);
        keeper_ = std::move(edited.mapped().keeper);
        set_origin(edited.mapped().origin);
    } else {
        study_ = Study{*std::move(written), visit.ply};
        keeper_.reset();
        set_origin(std::make_shared<SharedOrigin>(Origin::of(document_, visit.game)));
    }
    if (tool_ == StudyTool::Games && !browsing_->is_by_position) {
        tool_ = StudyTool::Moves;
    }
    kept_revision_ = study_.revision();
    review_.emplace(bench(), std::vector<Seat>{});
    tree_panel_.reset();
    tell_fault();
    board_.show(study_.match());
}

bool StudyScreen::go_back() {
    if (!board_.view().selection().empty()) {
        return false;
    }
    if (!review_->stop_trying()) {
        navigator_.leave();
    }
    return true;
}

}  // namespace parlor::app::ui
