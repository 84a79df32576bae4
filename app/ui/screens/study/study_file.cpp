#include "app/ui/screens/study/study_file.hpp"

#include <utility>

#include "app/ui/dialogs/reading_choices.hpp"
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
               document_.encoding,
               document_.entry != nullptr ? rules_option(*document_.entry) : OptionSpec{},
               assumed_rules_label(document_)} {}

void StudyFile::show_first() {
    if (has_many_games()) {
        list_games();
    } else if (collection()) {
        if (document_.should_mention_rules) {
            toasts_.show(tr("Read under {rules} rules. You can choose others in the menu.",
                            {{"rules", filters_.assumed_rules}}));
        }
        open_game({});
    }
}

void StudyFile::list_games() {
    const Match& match = editor_.study().match();
    overlays_.open<CollectionDialog>(
        filters_, match.state_at(match.ply()),
        CollectionDialog::Callbacks{[this](const Collection::Visit& visit) { open_game(visit); },
                                    [this] { choose_encoding(); }, [this] { choose_rules(); },
                                    [this] { callbacks_.solve(document_); }});
}

void StudyFile::list_games_at_position() {
    filters_.is_by_position = true;
    filters_.list.reset();
    list_games();
}

void StudyFile::choose_encoding() {
    overlays_.open<ChoiceDialog>(
        choices_of_encoding(document_.encoding),
        [reopen = callbacks_.reopen](const std::string& name) { reopen({.encoding = name}); });
}

void StudyFile::choose_rules() {
    overlays_.open<ChoiceDialog>(
        choices_of_rules(filters_.rules, document_.assumed_rules),
        [reopen = callbacks_.reopen](const std::string& name) { reopen({.rules = {name}}); });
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
            if (left.keep.save && open_game_) {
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
    if (collection()) {
        all.push_back(Action{
            "solve_file", tr("Solve this file as problems"), {}, [this] {
                callbacks_.solve(document_);
            }}.on_page(Action::Page::Practice));
    }
    if (!document_.assumed_rules.empty()) {
        all.push_back(
            {"file_rules", read_as_label(filters_.assumed_rules), {}, [this] { choose_rules(); }});
    }
    if (!document_.encoding.empty()) {
        all.push_back(
            {"encoding", encoding_label(document_.encoding), {}, [this] { choose_encoding(); }});
    }
    if (has_many_games()) {
        all.push_back(Action{
            "list_games", tr("Games of the file"), {{SDLK_g}}, [this] {
                list_games();
            }}.key_only());
    }
    return on_page(Action::Page::Files, std::move(all));
}

}  // namespace parlor::app::ui
