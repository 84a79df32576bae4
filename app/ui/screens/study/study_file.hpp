#pragma once

#include <functional>
#include <map>
#include <optional>

#include "app/ui/screens/study/collection_dialog.hpp"
#include "app/ui/screens/study/study_editor.hpp"

namespace parlor::app::ui {

/// The file or pasted text that a study came from. It lists the games there, gives the chosen one
/// to the editor, and keeps those that were edited and then left.
class StudyFile {
public:
    struct Callbacks {
        /// Reads the text again, with what is given here changed. Empty if there is no text.
        std::function<void(const ReadingChoices&)> reopen;
        std::function<void()> on_game_opened;
        /// Its only game cannot be read.
        std::function<void()> on_unreadable;
        std::function<void(const Document&)> solve;
    };

    StudyFile(Document document, StudyEditor& editor, Toasts& toasts, OverlayHost& overlays,
              Callbacks callbacks);

    [[nodiscard]] const std::shared_ptr<const Collection>& collection() const {
        return document_.collection;
    }
    [[nodiscard]] bool has_many_games() const { return collection() && collection()->size() > 1; }
    [[nodiscard]] bool is_filtered_by_position() const { return filters_.is_by_position; }

    /// Lists the games of a collection, or opens its only one.
    void show_first();
    void list_games();
    void list_games_at_position();
    [[nodiscard]] std::vector<Action> actions();

private:
    void choose_encoding();
    void choose_rules();
    void open_game(const Collection::Visit& visit);

    Document document_;
    StudyEditor& editor_;
    Toasts& toasts_;
    OverlayHost& overlays_;
    Callbacks callbacks_;
    CollectionFilters filters_;
    std::optional<std::size_t> open_game_;
    std::map<std::size_t, OpenStudy> edited_games_;
};

}  // namespace parlor::app::ui
