#include "app/ui/screens/study/study_editor.hpp"

#include <utility>

#include "app/session/people.hpp"
#include "app/ui/dialogs/menu.hpp"
#include "app/ui/screens/study/note_dialogs.hpp"
#include "engine/core/error.hpp"

namespace parlor::app::ui {

StudyEditor::StudyEditor(OpenStudy study, BoardPresenter& board, const Library& library,
                         IoQueue& io, Toasts& toasts, OverlayHost& overlays)
    : open_{std::move(study)},
      board_{board},
      library_{library},
      io_{io},
      toasts_{toasts},
      overlays_{overlays} {
    show_study();
}

void StudyEditor::show_study() {
    board_.show(study().match());
    board_.set_players(seats_named_in(study().transcript(), board_.entry()));
}

void StudyEditor::step(int direction) {
    const Study::Id node = study().node();
    if (direction < 0 && node != MoveTree::root) {
        go_to(study().tree().parent(node));
    } else if (direction > 0 && !study().tree().children(node).empty()) {
        go_to(study().tree().children(node).front());
    }
}

OpenStudy StudyEditor::exchange(OpenStudy study) {
    std::swap(open_, study);
    saved_revision_ = open_.study.revision();
    show_study();
    return study;
}

void StudyEditor::go_to(Study::Id node) {
    const bool is_next = node != MoveTree::root && study().tree().parent(node) == study().node();
    open_.study.go_to(node);
    board_.show(study().match());
    if (is_next) {
        board_.show_last_move(study().match());
    }
}

void StudyEditor::play(Move move) {
    try {
        open_.study.play(move);
        board_.show_last_move(study().match());
        save_if_edited();
    } catch (const InputError& error) {
        toasts_.show(error.what());
        board_.show(study().match());
    }
}

void StudyEditor::edit(const std::function<void()>& change) {
    change();
    show_study();
    save_if_edited();
}

void StudyEditor::write_comment() {
    const Study::Id node = study().node();
    const Scene scene = board_.scene();
    const auto keep = [this, node](const MoveTree::Notes& notes) {
        if (notes != study().tree().notes(node)) {
            edit([&] { open_.study.set_notes(node, notes); });
        }
    };
    overlays_.open<CommentDialog>(
        scene.has_last_move() ? board_.caption(scene.previous_state(), scene.last_move()) : "",
        study().tree().notes(node), keep);
}

void StudyEditor::write_tags() {
    const auto keep = [this](const std::vector<Tag>& tags, const std::optional<Outcome>& result) {
        if (tags != study().transcript().tags || result != study().transcript().result) {
            edit([&] { open_.study.set_tags(tags, result); });
        }
    };
    overlays_.open<TagsDialog>(study().transcript(), keep);
}

void StudyEditor::open_menu(Study::Id node, const Rect& place) {
    go_to(node);
    std::vector<Action> items{{"comment", tr("Comment"), {{SDLK_c}}, [this] { write_comment(); }}};
    append(items, move_actions());
    overlays_.open<Menu>(place, std::move(items));
}

void StudyEditor::save_if_edited() {
    if (std::exchange(saved_revision_, study().revision()) == study().revision()) {
        return;
    }
    const bool is_first_edit = !is_in_library();
    if (is_first_edit) {
        open_.keep = keeping_edits_in(
            io_, library_.add(record_of(board_.entry(),
                                        {study().transcript().game, study().transcript().start})));
    }
    open_.keep.save(study().transcript());
    if (is_first_edit && !open_.origin->get().path.empty()) {
        toasts_.show(tr("Your changes are kept in Your games. Ctrl+S writes them to the file"));
    }
}

std::vector<Action> StudyEditor::stepping_actions() {
    const MoveTree& tree = study().tree();
    const Study::Id node = study().node();
    const auto going = [this](Study::Id to) { return [this, to] { go_to(to); }; };
    const bool has_past = node != MoveTree::root;
    const bool has_future = !tree.children(node).empty();
    const Study::Id next = has_future ? tree.children(node).front() : node;
    return {
        Action{"first_move", tr("First move"), {{SDLK_HOME}}, going(MoveTree::root), has_past}
            .in_button_row(Icon::First, tr_in("under an icon", "Start")),
        previous_move_action(going(tree.parent(node)), has_past)
            .in_button_row(Icon::Left, tr_in("under an icon", "Back"))
            .repeating(),
        next_move_action(going(next), has_future)
            .in_button_row(Icon::Right, tr("Next"))
            .repeating(),
        Action{"last_move", tr("Last move"), {{SDLK_END}}, going(tree.line_end(node)), has_future}
            .in_button_row(Icon::Last, tr_in("under an icon", "End")),
        Action{
            "next_variation", tr("Next variation"), {{SDLK_v}}, going(study().next_alternative())}
            .key_only(),
    };
}

std::function<void()> StudyEditor::editing(void (Study::*change)()) {
    return [=, this] { edit([&] { (open_.study.*change)(); }); };
}

std::vector<Action> StudyEditor::move_actions() {
    const bool is_variation = study().tree().depth(study().node()) > 0;
    const bool is_move = study().node() != MoveTree::root;
    return {
        {"promote", tr("Make it the main line"), {}, editing(&Study::promote), is_variation},
        {"delete", tr("Delete from here"), {{SDLK_DELETE}}, editing(&Study::remove), is_move},
    };
}

std::vector<Action> StudyEditor::editing_actions() {
    std::vector<Action> all = move_actions();
    append(all, {undo_action(editing(&Study::undo), study().can_undo()),
                 redo_action(editing(&Study::redo), study().can_redo()).key_only(),
                 Action{"tags", tr("Tags"), {{SDLK_t}}, [this] { write_tags(); }}.key_only()});
    return all;
}

}  // namespace parlor::app::ui
