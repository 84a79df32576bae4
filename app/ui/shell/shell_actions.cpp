// What the shell offers on every screen, after that screen's own actions.

#include <fmt/format.h>

#include "app/ui/dialogs/help_dialog.hpp"
#include "app/ui/dialogs/library_dialog.hpp"
#include "app/ui/dialogs/settings_dialog.hpp"
#include "app/ui/dialogs/tables_dialog.hpp"
#include "app/ui/screens/puzzle/puzzle_screen.hpp"
#include "app/ui/screens/setup/setup_screen.hpp"
#include "app/ui/shell/screenshot.hpp"
#include "app/ui/shell/shell.hpp"

namespace parlor::app::ui {

std::vector<Action> Shell::game_choices() {
    std::vector<Action> choices;
    for (const CatalogEntry& entry : games_) {
        choices.push_back({entry.info().title,
                           Action::Place::KeyOnly,
                           &entry == &shown_kind() ? Icon::Check : Icon::None,
                           {{SDLK_1 + static_cast<int>(choices.size())}},
                           [this, &entry] { switch_to(entry); }});
    }
    return choices;
}

std::vector<Action> Shell::actions() {
    std::vector<Action> all = screen().actions();
    const auto add_group = [&all](std::vector<Action> group) {
        group.front().starts_group = true;
        std::ranges::move(group, std::back_inserter(all));
    };
    add_group(trip_actions());
    add_group(file_actions_.actions(screen()));
    add_group(window_actions());
    return all;
}

std::vector<Action> Shell::trip_actions() {
    using enum Action::Place;
    const auto resume = [this] { visit(std::move(bookmarked_)); };
    const auto puzzles = [this] { visit(std::make_unique<PuzzleScreen>(desk_, *this, *entry_)); };
    const auto set_up = [this] {
        visit(std::make_unique<SetupScreen>(desk_, *this, game().session().record()));
    };
    const auto library = [this] {
        desk_.open(std::make_unique<LibraryDialog>(
            desk_, library_, shown_kind(), game().file(),
            [this](const std::filesystem::path& path) { open_kept(path); }));
    };

    std::vector<Action> trips;
    if (!visitor_ && bookmarked_) {
        trips.push_back({bookmarked_->bookmark(), Menu, Icon::None, {{SDLK_g}}, resume});
    }
    if (!visitor_) {
        trips.push_back({"Puzzles", Menu, Icon::None, {{SDLK_p}}, puzzles});
    }
    if (!visitor_ && game().board().entry().editor_factory() != nullptr) {
        trips.push_back({"Set up a position", Menu, Icon::None, {{SDLK_e}}, set_up});
    }
    trips.push_back({"Your games", Menu, Icon::None, {{SDLK_l}}, library});
    if (TableKeeper* const keeper = shown_kind().tables(); keeper != nullptr) {
        const std::string label =
            table_builder_.is_building()
                ? fmt::format("Endgame tables: {:.0f}%", 100 * table_builder_.progress().fraction)
                : "Endgame tables";
        trips.push_back(
            {label, Menu, Icon::None, {{SDLK_t, true}}, [this, keeper] { show_tables(*keeper); }});
    }
    return trips;
}

std::vector<Action> Shell::window_actions() {
    using enum Action::Place;
    const auto rules = [this] { show_rules(); };
    const auto settings = [this] {
        desk_.open(std::make_unique<SettingsDialog>(desk_, screen().board()));
    };
    const auto mute = [this, is_muted = !desk_.settings().is_muted] {
        desk_.change_settings([=](Settings& each) { each.is_muted = is_muted; });
        desk_.toast(is_muted ? "Sound off" : "Sound on");
    };
    return {
        {"Rules and keys", Menu, Icon::None, {{SDLK_F1}, {SDLK_QUESTION}}, rules},
        {"Settings", Menu, Icon::None, {{SDLK_s}}, settings},
        {"Screenshot", Menu, Icon::None, {{SDLK_SPACE}}, [this] { take_screenshot(); }},
        {"Mute", KeyOnly, Icon::None, {{SDLK_m}}, mute},
        {"Debug overlay", KeyOnly, Icon::None, {{SDLK_F3}}, [this] { is_debug_ = !is_debug_; }},
        {"Full screen", KeyOnly, Icon::None, {{SDLK_F11}}, desk_.host().toggle_full_screen},
        {"Quit", Menu, Icon::None, {{SDLK_q}}, [this] { quit(); }},
    };
}

void Shell::show_rules() {
    desk_.open(std::make_unique<HelpDialog>(desk_, shown_kind(), actions()));
}

void Shell::show_tables(TableKeeper& keeper) {
    desk_.open(std::make_unique<TablesDialog>(desk_, table_builder_, keeper));
}

void Shell::take_screenshot() {
    desk_.dismiss_toast();
    Image picture{pixels_.width, pixels_.height};
    paint(Canvas{picture, fonts_});
    desk_.io().add("", [picture = std::move(picture), folders = desk_.host().folders] {
        return "Saved " + save_screenshot(picture, folders).string();
    });
}

}  // namespace parlor::app::ui
