#pragma once

#include <functional>
#include <optional>

#include "app/ui/dialogs/library/game_rows.hpp"
#include "app/ui/dialogs/library/label_form.hpp"
#include "app/ui/dialogs/library/library_reader.hpp"
#include "app/ui/dialogs/library/results_page.hpp"
#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/list_box.hpp"

namespace parlor::app::ui {

/// Your games: every saved game of every kind, and each person's results. A game that is deleted
/// only leaves the list until the dialog closes, so that this can be undone.
class LibraryDialog final : public Overlay {
public:
    using Path = std::filesystem::path;

    struct Callbacks {
        std::function<void(const Path&)> open;
        std::function<void(const Path&, const Labels&)> relabel;
        std::function<void(const Path&)> remove;
    };

    LibraryDialog(FrameClock& clock, IoQueue& io, const Library& library, Callbacks callbacks);

    void draw(Ui& ui) override;
    bool press(const Key& key) override;
    void update() override;
    void on_close() override;

private:
    void filter();
    void remove(const Path& path);
    void undo_removal();
    void finish_renaming();
    void draw_games(Ui& ui, Rect rect);
    void draw_footer(Ui& ui, Rect& rect);
    void draw_row(Ui& ui, std::size_t index, Rect row);
    void draw_renaming(Ui& ui);

    Callbacks callbacks_;
    std::function<void()> read_again_;
    std::optional<LibraryReader> reader_;
    bool shows_results_ = false;
    TextField search_;
    std::string filtered_for_;
    std::vector<LibraryLine> shown_;
    /// The latest comes last.
    std::vector<Path> removed_;
    std::optional<LabelForm> renaming_;
    ListBox list_;
    Scroller form_scroller_;
    GameRows rows_;
    ResultsPage results_;
};

}  // namespace parlor::app::ui
