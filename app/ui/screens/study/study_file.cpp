#include "app/ui/screens/study/study_file.hpp"

#include <utility>

#include "app/ui/dialogs/encoding_dialog.hpp"
#include "app/ui/screens/study/labels.hpp"
#include "engine/core/error.hpp"

namespace parlor::app::ui {

StudyFile::StudyFile(Document document, StudyEditor& editor, Toasts& toasts, OverlayHost& overlays,
                     Callbacks callbacks)
    : document_{std::move(document)},
      editor_{editor},
      toasts_{toasts},
      overlays_{overlays},
      callbacks_{std::move(callbacks)},
      filters_{document_.collection,
               document_.path.empty() ? tr("Pasted games") : document_.path.filename().string(),
               document_.encoding} {}

void StudyFile::show_first() {
    if (collection()) {
        has_many_games() ? list_games() : open_game({});
    }
}

void StudyFile::list_games() {
    const Match& match = editor_.study().match();
    overlays_.open<CollectionDialog>(
        filters_, match.state_at(match.ply()),
        [this](const Collection::Visit& visit) { open_game(visit); },
        [this] { choose_encoding(); });
}

void StudyFile::list_games_at_position() {
    filters_.is_by_position = true;
    filters_.list.reset();
    list_games();
}

void StudyFile::choose_encoding() {
    overlays_.open<EncodingDialog>(document_.encoding, callbacks_.reopen);
}

void StudyFile::open_game(const Collection::Visit& visit) {
    try {
        auto edited = edited_games_.extract(visit.game);
        if (visit.game != open_game_ || !editor_.is_in_library()) {
            OpenStudy left = editor_.exchange(
                edited
                    ? std::move(edited.mapped())
                    : OpenStudy{{collection()->transcript(visit.game), visit.ply},
                                std::make_shared<SharedOrigin>(Origin::of(document_, visit.game))});
            if (left.autosaver && open_game_) {
                edited_games_.emplace(*open_game_, std::move(left));
            }
        }
        open_game_ = visit.game;
        callbacks_.on_game_opened();
    } catch (const InputError&) {
        // Not even its start can be read.
        has_many_games() ? list_games() : callbacks_.on_unreadable();
    }
    if (const ParseError* const fault = collection()->summary(visit.game).fault) {
        toasts_.show(fault_line(*fault));
    }
}

std::vector<Action> StudyFile::actions() {
    std::vector<Action> all;
    if (callbacks_.reopen) {
        all.push_back(
            {"encoding", encoding_label(document_.encoding), {}, [this] { choose_encoding(); }});
    }
    if (has_many_games()) {
        all.push_back(Action{
            "list_games", tr("Games of the file"), {{SDLK_g}}, [this] {
                list_games();
            }}.key_only());
    }
    return all;
}

}  // namespace parlor::app::ui
