#include "app/window/dialogs/new_game.hpp"

#include <fmt/core.h>

#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor {

namespace {

using std::chrono::minutes;
using std::chrono::seconds;

constexpr std::array time_controls{
    TimeControl{minutes{3}, seconds{2}}, TimeControl{minutes{5}, seconds{3}},
    TimeControl{minutes{10}, seconds{5}}, TimeControl{minutes{30}, seconds{20}}};

}  // namespace

NewGameDialog::NewGameDialog(Desk& desk, const Record& previous, std::function<void(Record)> start)
    : desk_{desk},
      entry_{*previous.entry},
      options_{resolve_options(entry_.info().options, previous.match.state_at(0)->options(),
                               Venue::Screen)},
      seats_{previous.seats},
      start_{std::move(start)} {
    for (std::size_t i = 0; previous.clocks && i < time_controls.size(); ++i) {
        clock_ = previous.clocks->control == time_controls.at(i) ? static_cast<int>(i) : clock_;
    }
    seats_.resize(max_seats, {std::string{main_player}, seats_.back().level});
}

std::vector<std::string> NewGameDialog::seat_names() const {
    return entry_.game().start(options_)->seat_names();
}

void NewGameDialog::start() {
    std::vector<Occupant> seats = seats_;
    seats.resize(seat_names().size());
    desk_.close_overlay();
    Record record = new_record(entry_, {.options = options_, .seats = std::move(seats)});
    if (clock_ >= 0 && record.seats.size() == 2) {
        record.clocks = Clocks::set_to(time_controls.at(static_cast<std::size_t>(clock_)));
    }
    if (const auto openings = entry_.game().openings(); opening_ != usual_start) {
        const Opening opening = opening_ == random_opening
                                    ? Random{record.seed}.pick(openings)
                                    : openings[static_cast<std::size_t>(opening_)];
        for (const std::string_view move : words(opening.moves)) {
            record.match.play(move);
        }
    }
    start_(std::move(record));
}

bool NewGameDialog::press(const Key& key) {
    const bool is_pressed_again = key == Key{SDLK_n};
    if (is_pressed_again) {
        start();
    }
    return is_pressed_again;
}

void NewGameDialog::draw(Ui& ui) {
    const std::vector<OptionSpec>& specs = entry_.info().options;
    const std::vector<std::string> names = seat_names();
    const bool has_clock = names.size() == 2;
    const bool has_openings = !entry_.game().openings().empty();
    const float rows = real(specs.size() + names.size()) + real(has_clock) + real(has_openings);
    Rect rect = draw_dialog(ui, "New game of " + entry_.info().title, ui.px(544),
                            rows * ui.px(56) + ui.px(56), desk_.overlay_closer());
    const Rect start_button = rect.cut_bottom(ui.px(48));
    const float pitch = std::floor(std::min(ui.px(56), rect.height / rows));
    const auto labelled_row = [&](const std::string& label) {
        Rect row = rect.cut_top(pitch).cut_top(std::min(ui.px(40), pitch - ui.px(6)));
        ui.canvas().text(label, row.cut_left(ui.px(96)), ui.body().bold());
        return row;
    };

    for (const OptionSpec& spec : specs) {
        draw_option(ui, labelled_row(spec.label), spec);
    }
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        const std::string name = capitalized(names[seat]);
        draw_seat(ui, labelled_row(name), name, seats_[seat]);
    }
    if (has_openings) {
        draw_opening(ui, labelled_row("Opening"));
    }
    if (has_clock) {
        draw_clock(ui, labelled_row("Clock"));
    }
    draw_button(
        ui, start_button,
        {"Start", [this] { start(); }, Icon::None, Button::Style::Primary, "Start (Enter)"});
    ui.set_default("Start");
}

void NewGameDialog::draw_option(Ui& ui, const Rect& rect, const OptionSpec& spec) {
    std::string& value = options_[spec.key];
    if (spec.kind == OptionSpec::Kind::Choice) {
        std::vector<std::string> labels(spec.choices.size());
        std::ranges::transform(spec.choices, labels.begin(), &OptionSpec::Choice::label);
        const auto chosen = std::ranges::find(spec.choices, value, &OptionSpec::Choice::value);
        const auto set = [&](int i) { value = spec.choices.at(static_cast<std::size_t>(i)).value; };
        draw_segments(ui, rect,
                      {spec.label, static_cast<int>(chosen - spec.choices.begin()), 0,
                       static_cast<int>(labels.size()) - 1, set},
                      labels);
        return;
    }
    const int max = largest_value(spec, Venue::Screen);
    if (spec.kind == OptionSpec::Kind::Size) {
        const Extent size = size_option(options_, spec.key);
        const auto set_width = [&value, size](int n) { value = size_text({n, size.height}); };
        const auto set_height = [&value, size](int n) { value = size_text({size.width, n}); };
        draw_stepper(ui, rect.column(0, 2, ui.px(16)),
                     {"Width", size.width, spec.min, max, set_width},
                     fmt::format("{} wide", size.width));
        draw_stepper(ui, rect.column(1, 2, ui.px(16)),
                     {"Height", size.height, spec.min, max, set_height},
                     fmt::format("{} high", size.height));
        return;
    }
    const auto set = [&value](int number) { value = std::to_string(number); };
    Picker picker{spec.label, number_option(options_, spec.key), spec.min, max, set};
    draw_stepper(ui, rect.column(0, 2, ui.px(16)), picker, value);
    if (constexpr int few = 4; max - spec.min > few) {
        picker.id += " slider";
        draw_slider(ui, rect.column(1, 2, ui.px(16)), picker);
    }
}

void NewGameDialog::draw_clock(Ui& ui, const Rect& rect) {
    draw_stepper(ui, rect.column(0, 2, ui.px(16)),
                 {"Clock", clock_, -1, static_cast<int>(time_controls.size()) - 1,
                  [this](int index) { clock_ = index; }},
                 clock_ < 0 ? "None" : time_controls.at(static_cast<std::size_t>(clock_)).title());
}

void NewGameDialog::draw_opening(Ui& ui, const Rect& rect) {
    const auto openings = entry_.game().openings();
    Picker picker{"Opening", opening_, usual_start, static_cast<int>(openings.size()) - 1,
                  [this](int index) { opening_ = index; }};
    std::string label = opening_ == usual_start ? "Usual start" : "Random";
    if (opening_ >= 0) {
        label = openings[static_cast<std::size_t>(opening_)].moves;
    }
    draw_stepper(ui, rect.column(0, 2, ui.px(16)), picker, label);
    Rect beside = rect.column(1, 2, ui.px(16));
    if (opening_ < 0) {
        ui.canvas().text(opening_ == usual_start
                             ? fmt::format("Or one of {} openings", openings.size())
                             : "Drawn when you start",
                         beside, ui.small());
        return;
    }
    ui.canvas().text(fmt::format("No. {}", opening_ + 1), beside.cut_left(ui.px(68)), ui.body());
    draw_slider(ui, beside, {"Opening number", opening_, 0, picker.max, picker.set});
}

void NewGameDialog::draw_seat(Ui& ui, Rect rect, const std::string& name, Occupant& occupant) {
    std::vector<std::string> players{std::string{person_player}};
    for (const PlayerKind& kind : entry_.players()) {
        players.push_back(kind.name);
    }
    const auto chosen = std::ranges::find(players, occupant.player) - players.begin();
    const auto set_player = [&occupant, players](int index) {
        occupant.player = players.at(static_cast<std::size_t>(index));
    };
    draw_stepper(
        ui, rect.column(0, 2, ui.px(16)),
        {name, static_cast<int>(chosen), 0, static_cast<int>(players.size()) - 1, set_player},
        capitalized(occupant.player));

    if (!occupant.is_person() && entry_.player(occupant.player).levels != Levels::None) {
        rect = rect.column(1, 2, ui.px(16));
        ui.canvas().text(fmt::format("Level {}", occupant.level), rect.cut_left(ui.px(68)),
                         ui.body());
        draw_slider(ui, rect,
                    {name + " level", occupant.level, min_level, max_level,
                     [&occupant](int level) { occupant.level = level; }});
    }
}

}  // namespace parlor
