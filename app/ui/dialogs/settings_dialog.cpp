#include "app/ui/dialogs/settings_dialog.hpp"

#include <bit>

#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {
namespace {

bool look_alike(Color a, Color b) {
    constexpr float least_distance = 0.2F;
    return color_distance(a, b) < least_distance;
}

}  // namespace

SettingsDialog::SettingsDialog(Preferences& preferences, Toasts& toasts, const SoundPlayer& sounds,
                               const BoardPresenter& board)
    : preferences_{preferences},
      toasts_{toasts},
      sounds_{sounds},
      state_{board.match().state_at(board.match().ply())},
      has_maximum_{top_level(board.entry()) == maximum_level},
      site_{preferences.settings().site} {
    for (const std::string& name : state_->seat_names()) {
        const Seat seat = seat_at(seats_.size());
        seats_.push_back({name, seat, board.entry().info().name + '.' + name,
                          board.view().palette(*state_, seat).primary});
    }
}

void SettingsDialog::draw(Ui& ui) {
    const Form form = rows();
    const float width = dialog_width(ui, ui.px(480));
    const Rect rect = draw_dialog(ui, tr("Settings"), width, form_height(ui, form, width), closer(),
                                  Placement::Aside);
    draw_form(ui, scroller_, "settings", rect, form);
}

void SettingsDialog::update() {
    if (site_.text() != preferences_.settings().site) {
        preferences_.change([this](Settings& settings) { settings.site = site_.text(); });
    }
}

Form SettingsDialog::rows() {
    Form form{language_row()};
    const auto choose = [&](const char* id, const std::string& label,
                            std::string Settings::* setting, const auto& choices,
                            std::size_t chosen, const auto& title_of) {
        std::vector<std::string> titles(choices.size());
        std::ranges::transform(choices, titles.begin(), title_of);
        const auto set = [this, setting, first = choices.data()](int index) {
            preferences_.change([&](Settings& settings) { settings.*setting = first[index].name; });
        };
        form.push_back(
            segments_row(label, {.id = id, .value = static_cast<int>(chosen), .set = set}, titles));
    };
    const auto toggle = [&](const char* id, const std::string& label, bool Settings::* setting) {
        const bool is_on = preferences_.settings().*setting;
        const auto change = [this, setting, is_on] {
            preferences_.change([&](Settings& settings) { settings.*setting = !is_on; });
        };
        form.push_back({"", [=](Ui& ui, const Rect& rect) {
                            draw_toggle(ui, rect, id, label, is_on, change);
                        }});
    };

    const Settings& settings = preferences_.settings();
    choose("theme", tr("Theme"), &Settings::theme, themes(),
           static_cast<std::size_t>(&theme_named(settings.theme) - themes().data()),
           [](const Theme& theme) { return tr(theme.title); });
    for (const SeatColor& seat : seats_) {
        form.push_back({state_->seat_label(seat.seat),
                        [this, &seat](Ui& ui, const Rect& rect) { draw_colors(ui, rect, seat); }});
    }
    choose("text_size", tr("Text size"), &Settings::text_size, text_sizes,
           settings.text_size_index(), [](const TextSize& size) { return tr(size.label); });
    choose("speed", tr("Animation"), &Settings::speed, speeds, settings.speed_index(),
           [](const Speed& speed) { return tr(speed.label); });
    form.push_back({tr("Volume"), [this](Ui& ui, const Rect& rect) { draw_volume(ui, rect); }});
    toggle("mute", tr("Mute"), &Settings::is_muted);
    toggle("labels", tr("Number every square"), &Settings::shows_labels);
    toggle("coach", tr("Coach: warn me of a blunder"), &Settings::has_coach);
    if (has_maximum_) {
        form.push_back(cores_row());
        form.push_back(memory_row());
    }
    form.push_back(site_row());
    return form;
}

// The first choice is the system's language, and the others are the `languages`.
FormRow SettingsDialog::language_row() {
    const std::span<const Language> all = languages();
    const auto chosen = std::ranges::find(all, preferences_.settings().language, &Language::code);
    const auto set = [this, all](int choice) {
        preferences_.change([&](Settings& settings) {
            settings.language = choice == 0 ? "" : all[static_cast<std::size_t>(choice - 1)].code;
        });
    };
    const int choice = chosen != all.end() ? static_cast<int>(chosen - all.begin()) + 1 : 0;
    return stepper_row(tr("Language"), {"language", choice, 0, static_cast<int>(all.size()), set},
                       choice == 0 ? tr("The system's") : std::string{chosen->name});
}

FormRow SettingsDialog::site_row() {
    const bool is_wrong = !site_.text().empty() && preferences_.site().empty();
    return {tr("Web version"),
            [this](Ui& ui, const Rect& rect) {
                site_.draw(ui, rect, "site", site_.text().empty() ? preferences_.site() : "");
            },
            is_wrong ? tr("That is not the address of a web site.")
                     : tr("With the address of Parlor on the web, Send my move makes a link.")};
}

FormRow SettingsDialog::cores_row() {
    const int all = Resources::most_cores();
    const int cores = preferences_.settings().resources.on_this_machine().cores;
    const auto set = [this, all](int chosen) {
        preferences_.change(
            [=](Settings& settings) { settings.resources.cores = chosen == all ? 0 : chosen; });
    };
    return stepper_row(tr("Cores"), {"cores", cores, 1, all, set},
                       tr("{cores} of {all}", {{"cores", cores}, {"all", all}}));
}

// Each step doubles the memory.
FormRow SettingsDialog::memory_row() {
    constexpr int least_megabytes = 16;
    const auto step_of = [](int megabytes) {
        return std::countr_zero(std::bit_floor(static_cast<unsigned>(megabytes)));
    };
    const int step = step_of(preferences_.settings().resources.on_this_machine().megabytes);
    const auto set = [this](int chosen) {
        preferences_.change(
            [=](Settings& settings) { settings.resources.megabytes = 1 << chosen; });
    };
    return stepper_row(
        tr("Memory"),
        {"memory", step, step_of(least_megabytes), step_of(Resources::most_megabytes()), set},
        tr("{megabytes} MB", {{"megabytes", 1 << step}}),
        tr("The cores and the memory are for the Maximum level."));
}

void SettingsDialog::draw_colors(Ui& ui, const Rect& rect, const SeatColor& seat) {
    std::vector<Swatch> swatches{{tr("Its own"), seat.own}};
    const auto stored = preferences_.settings().colors.find(seat.key);
    int chosen = stored == preferences_.settings().colors.end() ? 0 : -1;
    for (const NamedColor& color : named_colors()) {
        if (chosen < 0 && stored->second == color.hex) {
            chosen = static_cast<int>(swatches.size());
        }
        swatches.push_back({tr(color.name), Color::hex(color.hex)});
    }
    const auto set = [this, &seat](int index) {
        recolor(seat, index == 0 ? "" : named_colors()[static_cast<std::size_t>(index - 1)].hex);
    };
    draw_swatches(ui, rect,
                  {"color_" + seat.name, chosen, 0, static_cast<int>(named_colors().size()), set},
                  swatches);
}

void SettingsDialog::recolor(const SeatColor& seat, const std::string& color) {
    preferences_.change([&](Settings& settings) {
        if (color.empty()) {
            settings.colors.erase(seat.key);
        } else {
            settings.colors[seat.key] = color;
        }
    });
    toasts_.dismiss();
    for (const SeatColor& other : seats_) {
        if (&other != &seat && look_alike(color_of(seat), color_of(other))) {
            toasts_.show(tr("{side} and {other} now look alike",
                            {{"side", state_->seat_label(seat.seat)},
                             {"other", state_->seat_label(other.seat)}}));
        }
    }
}

Color SettingsDialog::color_of(const SeatColor& seat) const {
    const auto& colors = preferences_.settings().colors;
    const auto stored = colors.find(seat.key);
    return stored != colors.end() && Color::is_hex(stored->second) ? Color::hex(stored->second)
                                                                   : seat.own;
}

void SettingsDialog::draw_volume(Ui& ui, const Rect& rect) {
    constexpr int notch = 10;
    const auto set = [this](int notches) {
        if (notches * notch != preferences_.settings().volume) {
            preferences_.change([=](Settings& settings) { settings.volume = notches * notch; });
            sounds_.play(Sound::Move);
        }
    };
    draw_slider(ui, rect,
                {"volume", preferences_.settings().volume / notch, 0, full_volume / notch, set});
}

}  // namespace parlor::app::ui
