#include "app/ui/shell/action_list.hpp"

#include <algorithm>
#include <cmath>

#include "app/ui/dialogs/help_dialog.hpp"
#include "app/ui/dialogs/home_screen.hpp"
#include "app/ui/dialogs/library/library_dialog.hpp"
#include "app/ui/dialogs/settings_dialog.hpp"
#include "app/ui/dialogs/tables_dialog.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {

std::vector<Action> ActionList::all() {
    std::vector<Action> actions = screens_.top().actions();
    const auto add_group = [&actions](std::vector<Action> group) {
        group.front().starts_group = true;
        append(actions, std::move(group));
    };
    add_group(navigation_actions());
    append(actions, on_page(Action::Page::Files, files_.actions(screens_.top())));
    add_group(window_actions());
    return actions;
}

void ActionList::switch_game(std::size_t index) {
    if (index < games_.size()) {
        screens_.switch_to(games_[index]);
    }
}

std::vector<Action> ActionList::home_actions(const CatalogEntry& entry) {
    const auto there = [this, &entry](const std::function<void()>& then) {
        return [this, &entry, then] {
            screens_.switch_to(entry);
            then();
        };
    };
    return {{"play", tr("Play"), {}, there([] {})},
            {"new_game", tr("New game"), {}, there([this] { screens_.game().ask_for_new_game(); })},
            {"lessons", tr("Learn to play"), {}, there([this] { courses_.show_lessons(); })},
            {"puzzles", tr("Puzzles"), {}, there([this] { screens_.open_puzzles(); })}};
}

void ActionList::show_home(const CatalogEntry& chosen) {
    services_.overlays.open<HomeScreen>(
        services_.clock, services_.io, screens_.library(), chosen,
        HomeScreen::Callbacks{
            [this](const CatalogEntry& entry) { return home_actions(entry); },
            [this](const std::filesystem::path& path) { screens_.open_from_library(path); },
            [this] { show_library(); }, [this] { screens_.paste_message(); }});
}

void ActionList::show_library() {
    using Path = std::filesystem::path;
    services_.overlays.open<LibraryDialog>(
        services_.clock, services_.io, screens_.library(),
        LibraryDialog::Callbacks{
            [this](const Path& path) { screens_.open_from_library(path); },
            [this](const Path& path, const Labels& labels) { screens_.relabel(path, labels); },
            [this](const Path& path) { screens_.remove(path); }});
}

std::vector<Action> ActionList::practice_actions() {
    std::vector<Action> actions{
        {"lessons", tr("Lessons"), {{SDLK_l, true}}, [this] { courses_.show_lessons(); }}};
    if (screens_.is_at_game()) {
        actions.push_back(
            {"puzzles", tr("Puzzles"), {{SDLK_p}}, [this] { screens_.open_puzzles(); }});
    }
    const BoardPresenter& board = screens_.top().board();
    if (board.entry().notation() != nullptr) {
        actions.push_back(files_.problems_action());
    }
    if (board.kind().game().tables_under(board.kind().options()) != nullptr) {
        actions.push_back(
            {"endings", tr("Classic endings"), {}, [this] { courses_.show_endings(); }});
    }
    if (screens_.can_play_out()) {
        const auto from_here = [this, &board] {
            courses_.play_out(board.kind(), board.match().state_at(board.match().ply()), {});
        };
        actions.push_back({"play_out", tr("Play this position out"), {}, from_here});
    }
    if (screens_.is_at_game() && board.entry().editor_factory() != nullptr) {
        actions.push_back(
            {"set_up", tr("Set up a position"), {{SDLK_e}}, [this] { screens_.open_setup(); }});
    }
    return actions;
}

std::vector<Action> ActionList::rule_set_choices() {
    std::vector<Action> choices;
    const GameKind shown = screens_.top().board().kind();
    for (const GameKind& kind : GameKind::all_of(shown.entry())) {
        if (kind.rule_set() != nullptr) {
            choices.push_back({.id = "rules_of_" + kind.name(),
                               .label = kind.rules_label(),
                               .run = [this, kind] { screens_.switch_to(kind); },
                               .icon = kind == shown ? Icon::Check : Icon::None});
        }
    }
    return choices;
}

void ActionList::run_shortcut(const Key& key, bool is_repeat) {
    for (const Action& action : all()) {
        if (std::ranges::count(action.keys, key) > 0 && action.is_enabled &&
            (action.repeats || !is_repeat)) {
            action.run();
            services_.clock.redraw();
            return;
        }
    }
}

std::vector<Action> ActionList::navigation_actions() {
    std::vector<Action> actions{{"home", tr("Home screen"), {{SDLK_h, true}}, [this] {
                                     show_home(screens_.shown_entry());
                                 }}};
    if (const Screen* const remembered = screens_.remembered();
        remembered != nullptr && screens_.is_at_game()) {
        actions.push_back({"reopen", remembered->return_label(), {{SDLK_g}}, [this] {
                               screens_.reopen_remembered();
                           }});
    }
    actions.push_back({"your_games", tr("Your games"), {{SDLK_l}}, [this] { show_library(); }});
    append(actions, on_page(Action::Page::Practice, practice_actions()));
    const Match& shown = screens_.top().board().match();
    if (TableKeeper* const keeper = shown.game().tables_under(shown.state().options());
        keeper != nullptr && !services_.platform.is_page()) {
        const long percent = std::lround(100 * tables_.progress().fraction);
        const std::string label = tables_.is_building()
                                      ? tr("Endgame tables: {percent}%", {{"percent", percent}})
                                      : tr("Endgame tables");
        actions.push_back(
            {"tables", label, {{SDLK_t, true}}, [this, keeper] { show_tables(*keeper); }});
        // The progress of a build should be in sight as soon as the menu opens.
        actions.back().page = tables_.is_building() ? Action::Page::First : Action::Page::Practice;
    }
    return actions;
}

std::vector<Action> ActionList::window_actions() {
    const auto settings = [this] {
        services_.overlays.open<SettingsDialog>(services_.preferences, services_.toasts,
                                                services_.sounds, screens_.top().board());
    };
    const auto mute = [this, is_muted = !services_.preferences.settings().is_muted] {
        services_.preferences.change([=](Settings& each) { each.is_muted = is_muted; });
        services_.toasts.show(is_muted ? tr("Sound off") : tr("Sound on"));
    };
    std::vector<Action> actions{
        {"rules", tr("Rules and keys"), {{SDLK_F1}, {SDLK_QUESTION}}, [this] { show_rules(); }},
        {"settings", tr("Settings"), {{SDLK_s}}, settings},
        Action{"screenshot", tr("Screenshot"), {{SDLK_SPACE}}, commands_.take_screenshot}.on_page(
            Action::Page::Files),
        Action{"mute", tr("Mute"), {{SDLK_m}}, mute}.key_only(),
        Action{"debug", tr("Debug overlay"), {{SDLK_F3}}, commands_.toggle_debug}.key_only(),
    };
    // A browser has its own commands for these.
    if (!services_.platform.is_page()) {
        const auto& full_screen = services_.platform.toggle_full_screen;
        actions.push_back(
            Action{"full_screen", tr("Full screen"), {{SDLK_F11}}, full_screen}.key_only());
        actions.push_back({"quit", tr("Quit"), {{SDLK_q}, {SDLK_q, true}}, commands_.quit});
    }
    return actions;
}

void ActionList::show_rules() {
    services_.overlays.open<HelpDialog>(screens_.shown_entry(),
                                        screens_.top().board().match().state().options(), all());
}

void ActionList::show_tables(TableKeeper& keeper) {
    services_.overlays.open<TablesDialog>(services_.clock, tables_, keeper);
}

}  // namespace parlor::app::ui
