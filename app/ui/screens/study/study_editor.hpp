#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "app/export/game_export.hpp"
#include "app/session/study.hpp"
#include "app/ui/board/board_presenter.hpp"
#include "app/ui/screens/common/autosaver.hpp"
#include "app/ui/services/overlay.hpp"

namespace parlor::app::ui {

/// A study, and where it is saved.
struct OpenStudy {
    Study study;
    std::shared_ptr<SharedOrigin> origin;
    /// Empty until it is in the library.
    KeepEdits keep{};
};

/// Steps through a study and edits it, keeping the board up to date. From its first edit on, the
/// study is saved in the library.
class StudyEditor {
public:
    StudyEditor(OpenStudy study, BoardPresenter& board, const Library& library, IoQueue& io,
                Toasts& toasts, OverlayHost& overlays);

    [[nodiscard]] const Study& study() const { return open_.study; }
    [[nodiscard]] const std::shared_ptr<SharedOrigin>& origin() const { return open_.origin; }
    [[nodiscard]] bool is_in_library() const { return !file().empty(); }
    [[nodiscard]] const std::filesystem::path& file() const { return open_.keep.file; }
    [[nodiscard]] Record record() const { return record_of(board_.entry(), study().transcript()); }

    /// Shows another study, and returns the one that was shown.
    OpenStudy exchange(OpenStudy study);
    void go_to(Study::Id node);
    /// To the previous move, or with 1 to the next one.
    void step(int direction);
    void play(Move move);
    void annotate(const std::function<void(MoveTree&)>& write) {
        edit([&] { open_.study.write_into_tree(write); });
    }
    void write_comment();
    void write_tags();
    /// Goes to a move, and offers what can be done with it in a menu under `place`.
    void open_menu(Study::Id node, const Rect& place);

    [[nodiscard]] std::vector<Action> stepping_actions();
    [[nodiscard]] std::vector<Action> editing_actions();

private:
    [[nodiscard]] std::vector<Action> move_actions();
    [[nodiscard]] std::function<void()> editing(void (Study::*change)());
    void edit(const std::function<void()>& change);
    void save_if_edited();
    void show_study();

    OpenStudy open_;
    int saved_revision_ = 0;
    BoardPresenter& board_;
    const Library& library_;
    IoQueue& io_;
    Toasts& toasts_;
    OverlayHost& overlays_;
};

}  // namespace parlor::app::ui
