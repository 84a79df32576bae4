#include "app/ui/dialogs/new_game_dialog.hpp"

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

namespace {

using std::chrono::minutes;
using std::chrono::seconds;

constexpr std::array time_controls{
    TimeControl{minutes{3}, seconds{2}}, TimeControl{minutes{5}, seconds{3}},
    TimeControl{minutes{10}, seconds{5}}, TimeControl{minutes{30}, seconds{20}}};

auto stepper_field(Picker picker, std::string label) {
    return [picker = std::move(picker), label = std::move(label)](Ui& ui, const Rect& rect) {
        draw_stepper(ui, rect, picker, label);
    };
}

}  // namespace

NewGameDialog::NewGameDialog(const Record& previous, std::function<void(Record)> start)
    : entry_{*previous.entry},
      options_{resolve_options(entry_.info().options, previous.match.state_at(0)->options(),
                               Frontend::Screen)},
      previous_seats_{previous.seats},
      rule_sets_{previous.kind(), [this](const GameKind& kind) { change_rule_set(kind); }},
      opening_{entry_.game().openings(), previous.match},
      start_{std::move(start)} {
    for (std::size_t i = 0; previous.clocks && i < time_controls.size(); ++i) {
        clock_ = previous.clocks->control == time_controls.at(i) ? static_cast<int>(i) : clock_;
    }
    std::ranges::transform(previous.seats, std::back_inserter(seats_), PlayerChoice::of);
    seats_.resize(max_seats, {std::string{main_player}, seats_.back().level});
}

std::vector<std::string> NewGameDialog::seat_names() const {
    return entry_.game().start(options_)->seat_names();
}

void NewGameDialog::change_rule_set(const GameKind& kind) {
    for (const auto& [key, value] : kind.options()) {
        options_[key] = value;
    }
}

void NewGameDialog::start() {
    std::vector<Occupant> seats;
    for (std::size_t seat = 0; seat < seat_names().size(); ++seat) {
        seats.push_back(seat < previous_seats_.size()
                            ? with_choice(previous_seats_[seat], seats_[seat])
                            : seats_[seat].occupant());
    }
    close();
    Record record = new_record(entry_, {.options = options_, .seats = std::move(seats)});
    if (clock_ >= 0 && record.seats.size() == 2) {
        record.clocks = Clocks::set_to(time_controls.at(static_cast<std::size_t>(clock_)));
    }
    if (has_openings()) {
        for (const std::string_view move : opening_.moves(record.seed)) {
            record.match.play(move);
        }
    }
    record.opening_plies = record.match.ply();
    start_(std::move(record));
}

bool NewGameDialog::press(const Key& key) {
    if (rule_sets_.is_open()) {
        return rule_sets_.press(key);
    }
    const bool is_pressed_again = key == Key{SDLK_n};
    if (is_pressed_again) {
        start();
    }
    return is_pressed_again;
}

void NewGameDialog::draw(Ui& ui) {
    if (rule_sets_.is_open()) {
        rule_sets_.draw_list(ui);
        return;
    }
    const bool is_narrow = ui.canvas().bounds().width < ui.px(560);
    const std::vector<Row> listed = is_narrow ? stacked(rows()) : rows();
    const float count = real(listed.size());
    const auto card_room = [&](float width) {
        // The scroll bar may take some of the width.
        return rule_sets_.has_choice() ? rule_sets_.card_height(ui, width - ui.px(12)) + ui.px(16)
                                       : 0;
    };
    // A house rule may take the row of openings away. The rest then stays under the pointer.
    const bool keeps_gap =
        !has_openings() && !entry_.game().openings_under(rule_sets_.chosen().options()).empty();
    Rect rect = draw_dialog(ui,
                            is_narrow || rule_sets_.has_choice()
                                ? tr("New game")
                                : tr("New game of {game}", {{"game", tr(entry_.info().title)}}),
                            ui.px(544),
                            card_room(ui.px(544)) + (count + (keeps_gap ? 2.F : 1.F)) * ui.px(56),
                            closer());
    const Rect start_button = rect.cut_bottom(ui.px(48));
    const float card = card_room(rect.width);
    const float pitch = std::floor(std::clamp((rect.height - card) / count, ui.px(44), ui.px(56)));
    const float height = card + count * pitch;
    rect.cut_bottom(height > rect.height ? ui.px(8) : 0);
    scroller_.draw(ui, "choices", rect, height, [&](Rect page) {
        if (rule_sets_.has_choice()) {
            rule_sets_.draw_chosen(ui, page.cut_top(card).cut_top(card - ui.px(16)));
        }
        for (const auto& [label, fields] : listed) {
            Rect row = page.cut_top(pitch).cut_top(ui.px(40));
            ui.canvas().text(label, row.cut_left(ui.px(is_narrow ? 80 : 96)), ui.body().bold());
            for (std::size_t i = 0; i < fields.size(); ++i) {
                if (fields[i]) {
                    fields[i](ui, row.column(i, fields.size(), ui.px(16)));
                }
            }
        }
    });
    draw_default_button(ui, start_button, "start", tr("Start"), [this] { start(); });
}

std::vector<NewGameDialog::Row> NewGameDialog::rows() {
    std::vector<Row> all;
    for (const OptionSpec& spec : entry_.info().options) {
        if (!rule_sets_.chosen().options().contains(spec.key)) {
            all.push_back(option_row(spec));
        }
    }
    const std::vector<std::string> names = seat_names();
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        all.push_back(seat_row(names[seat], seats_[seat]));
    }
    if (has_openings()) {
        all.push_back(
            {tr("Opening"), {[this](Ui& ui, const Rect& rect) { opening_.draw_mode(ui, rect); }}});
    }
    if (has_openings() && opening_.moves_to_pick() > 0) {
        Row& row = all.emplace_back(Row{tr("Moves"), {}});
        for (std::size_t ply = 0; ply < opening_.moves_to_pick(); ++ply) {
            row.fields.emplace_back(
                [this, ply](Ui& ui, const Rect& rect) { opening_.draw_move(ui, rect, ply); });
        }
    }
    if (names.size() == 2) {
        all.push_back(clock_row());
    }
    return all;
}

std::vector<NewGameDialog::Row> NewGameDialog::stacked(const std::vector<Row>& rows) {
    std::vector<Row> narrow;
    for (const auto& [label, fields] : rows) {
        for (const Field& field : fields) {
            if (field) {
                narrow.push_back({&field == &fields.front() ? label : "", {field}});
            }
        }
    }
    return narrow;
}

NewGameDialog::Row NewGameDialog::option_row(const OptionSpec& spec) {
    std::string& value = options_[spec.key];
    if (spec.kind == OptionSpec::Kind::Choice) {
        std::vector<std::string> labels(spec.choices.size());
        std::ranges::transform(spec.choices, labels.begin(),
                               [](const auto& choice) { return tr(choice.label); });
        const auto chosen = std::ranges::find(spec.choices, value, &OptionSpec::Choice::value);
        const auto set = [&](int i) { value = spec.choices.at(static_cast<std::size_t>(i)).value; };
        const Picker picker{spec.key, static_cast<int>(chosen - spec.choices.begin()), 0,
                            static_cast<int>(labels.size()) - 1, set};
        return {tr(spec.label),
                {[=](Ui& ui, const Rect& rect) { draw_segments(ui, rect, picker, labels); }}};
    }
    const int max = largest_value(spec, Frontend::Screen);
    if (spec.kind == OptionSpec::Kind::Size) {
        const Extent size = size_option(options_, spec.key);
        const auto set_width = [&value, size](int n) { value = size_text({n, size.height}); };
        const auto set_height = [&value, size](int n) { value = size_text({size.width, n}); };
        return {tr(spec.label),
                {stepper_field({"width", size.width, spec.min, max, set_width},
                               tr("{width} wide", {{"width", size.width}})),
                 stepper_field({"height", size.height, spec.min, max, set_height},
                               tr("{height} high", {{"height", size.height}}))}};
    }
    const auto set = [&value](int number) { value = std::to_string(number); };
    Picker picker{spec.key, number_option(options_, spec.key), spec.min, max, set};
    Row row{tr(spec.label), {stepper_field(picker, value), {}}};
    if (constexpr int few = 4; max - spec.min > few) {
        picker.id += "_slider";
        row.fields.back() = [picker](Ui& ui, const Rect& rect) { draw_slider(ui, rect, picker); };
    }
    return row;
}

NewGameDialog::Row NewGameDialog::clock_row() {
    const Picker picker{"clock", clock_, -1, static_cast<int>(time_controls.size()) - 1,
                        [this](int index) { clock_ = index; }};
    const std::string title =
        clock_ < 0 ? tr("None") : time_controls.at(static_cast<std::size_t>(clock_)).title();
    return {tr("Clock"), {stepper_field(picker, title), {}}};
}

NewGameDialog::Row NewGameDialog::seat_row(const std::string& name, PlayerChoice& choice) {
    std::vector<std::string> players{std::string{person_player}};
    for (const PlayerKind& kind : entry_.players()) {
        players.push_back(kind.name);
    }
    const auto chosen = std::ranges::find(players, choice.player) - players.begin();
    const auto set_player = [&choice, players](int index) {
        choice.player = players.at(static_cast<std::size_t>(index));
    };
    const Picker who{name, static_cast<int>(chosen), 0, static_cast<int>(players.size()) - 1,
                     set_player};
    Row row{tr(capitalized(name)), {stepper_field(who, player_label(choice.player)), {}}};
    if (choice.player != person_player && entry_.player(choice.player).levels != Levels::None) {
        row.fields.back() = [name, &choice](Ui& ui, Rect rect) {
            ui.canvas().text(tr("Level {level}", {{"level", choice.level}}),
                             rect.cut_left(ui.px(68)), ui.body());
            draw_slider(ui, rect,
                        {name + "_level", choice.level, min_level, max_level,
                         [&choice](int level) { choice.level = level; }});
        };
    }
    return row;
}

}  // namespace parlor::app::ui
