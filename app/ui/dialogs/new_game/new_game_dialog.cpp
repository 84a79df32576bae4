#include "app/ui/dialogs/new_game/new_game_dialog.hpp"

#include "app/ui/services/action.hpp"
#include "engine/core/translation.hpp"
#include "render/views/common/face.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {
namespace {

using std::chrono::minutes;
using std::chrono::seconds;

constexpr std::array time_controls{
    TimeControl{minutes{3}, seconds{2}}, TimeControl{minutes{5}, seconds{3}},
    TimeControl{minutes{10}, seconds{5}}, TimeControl{minutes{30}, seconds{20}}};

struct CompanyCard {
    Company company;
    const char* id;
    const char* label;
    const char* note;
};

constexpr std::array company_cards{
    CompanyCard{Company::Computer, "against_computer", tr_later("Against the computer"),
                tr_later("At one of ten levels")},
    CompanyCard{Company::Friends, "with_friends", tr_later("With friends"),
                tr_later("Taking turns at this screen")},
    CompanyCard{Company::FarAway, "far_away", tr_later("With someone far away"),
                tr_later("Sending moves by mail or chat")}};

void draw_company_card(const Ui& ui, Rect rect, const CompanyCard& card) {
    const Canvas canvas = ui.canvas();
    const Theme& theme = ui.theme();
    const float radius = ui.px(rect.width < ui.px(320) ? 10 : 18);
    const Point middle = rect.cut_left(4 * radius + ui.px(24)).centre();
    const Point apart{radius * 1.1F, 0};
    draw_face(canvas, {middle - apart, radius}, false, theme.accent, theme.raised);
    if (card.company == Company::FarAway) {
        draw_icon(canvas, Icon::Send, middle + apart, 2.2F * radius, theme.text);
    } else {
        draw_face(canvas, {middle + apart, radius}, card.company == Company::Computer, theme.text,
                  theme.raised);
    }
    rect = rect.inset(0, ui.px(4));
    rect.cut_right(ui.px(4));
    const float note_height = canvas.paragraph_height(tr(card.note), rect.width, ui.small());
    Rect words = Rect::around(rect.centre(), rect.width, note_height + ui.px(24)).snapped();
    draw_label(ui, tr(card.label), words.cut_top(ui.px(24)), ui.body().bold());
    canvas.paragraph(tr(card.note), words, ui.small());
}

void add_rows(Form& form, Form more) {
    std::ranges::move(more, std::back_inserter(form));
}

}  // namespace

NewGameDialog::NewGameDialog(const Record& previous, Preferences& preferences,
                             std::function<void(Record)> start)
    : entry_{*previous.entry},
      preferences_{preferences},
      start_{std::move(start)},
      options_{entry_, previous.match.state_at(0)->options()},
      seats_{previous, preferences.settings(),
             [this](Seat seat) {
                 named_seat_ = seat;
                 turning_to(Page::Names)();
             }},
      rule_sets_{previous.kind(),
                 [this](const GameKind& kind) {
                     for (const auto& [key, value] : kind.options()) {
                         options_.set(key, value);
                     }
                 }},
      opening_{entry_, previous.match},
      odds_{previous.odds} {
    for (std::size_t i = 0; previous.clocks && i < time_controls.size(); ++i) {
        clock_ = previous.clocks->control == time_controls.at(i) ? static_cast<int>(i) : clock_;
    }
}

std::function<void()> NewGameDialog::turning_to(Page page) {
    return [this, page] {
        page_ = page;
        scroller_.rewind();
    };
}

NewGameDialog::Page NewGameDialog::previous_page() const {
    return page_ == Page::Main ? Page::Company : Page::Main;
}

std::optional<OddsChoice> NewGameDialog::odds() const {
    const StatePtr start = usual_start();
    const bool still_fits = odds_ && index_of(odds_->favoured) < start->seat_names().size() &&
                            odds_->step < entry_.game().odds(*start, odds_->favoured).size();
    return still_fits ? odds_ : std::nullopt;
}

bool NewGameDialog::has_openings() const {
    return !odds() && !entry_.game().openings_under(options_.options()).empty();
}

bool NewGameDialog::has_house_rules() const {
    return std::ranges::count(options_.help().options, OptionHelp::Place::HouseRule,
                              &OptionHelp::place) > 0;
}

bool NewGameDialog::has_clock() const {
    return usual_start()->seat_names().size() == 2 && seats_.company() != Company::FarAway;
}

void NewGameDialog::start() {
    seats_.set_start(usual_start());
    Record record = new_record(
        entry_, {.options = options_.options(), .seats = seats_.occupants(), .odds = odds()});
    if (clock_ >= 0 && has_clock()) {
        record.clocks = Clocks::set_to(time_controls.at(static_cast<std::size_t>(clock_)));
    }
    if (has_openings()) {
        for (const std::string_view move : opening_.moves(record.seed)) {
            record.match.play(move);
        }
    }
    record.opening_plies = record.match.ply();
    preferences_.remember_names(record.seats);
    close();
    start_(std::move(record));
}

bool NewGameDialog::press(const Key& key) {
    if (rule_sets_.is_open()) {
        return rule_sets_.press(key);
    }
    if (key == Key{SDLK_n}) {
        start();
        return true;
    }
    if (key.code == SDLK_ESCAPE && page_ > Page::Main) {
        turning_to(previous_page())();
        return true;
    }
    return false;
}

Form NewGameDialog::odds_rows() {
    const StatePtr start = usual_start();
    const auto chosen = odds();
    const Seat favoured = chosen ? chosen->favoured : seats_.own_seat();
    const std::vector<Odds> steps = entry_.game().odds(*start, favoured);
    if (steps.empty()) {
        return {};
    }
    const auto set_step = [this, favoured](int step) {
        odds_ = step < 0 ? std::nullopt
                         : std::optional{OddsChoice{favoured, static_cast<std::size_t>(step)}};
    };
    Form form{stepper_row(tr("Head start"),
                          {"odds", chosen ? static_cast<int>(chosen->step) : -1, -1,
                           static_cast<int>(steps.size()) - 1, set_step},
                          chosen ? steps[chosen->step].label : tr("None"))};
    if (chosen) {
        std::vector<std::string> players;
        while (players.size() < start->seat_names().size()) {
            players.push_back(seats_.label_of(seat_at(players.size())));
        }
        const auto set_seat = [this, step = chosen->step](int seat) {
            odds_ = {seat_at(static_cast<std::size_t>(seat)), step};
        };
        form.push_back(segments_row(
            tr("Given to"),
            {.id = "odds_for", .value = static_cast<int>(favoured), .set = set_seat}, players));
    }
    return form;
}

Form NewGameDialog::main_rows() {
    Form form;
    if (rule_sets_.has_choice()) {
        form.push_back(
            {"", [this](Ui& ui, const Rect& rect) { rule_sets_.draw_chosen(ui, rect); }, "",
             [this](const Ui& ui, float width) { return rule_sets_.card_height(ui, width); }});
    }
    add_rows(form, options_.rows(OptionHelp::Place::Main));
    if (has_house_rules()) {
        form.push_back(
            buttons_row({{"house_rules", tr("House rules"), turning_to(Page::HouseRules)}}));
    }
    add_rows(form, seats_.main_rows());
    add_rows(form, odds_rows());
    return form;
}

Form NewGameDialog::rows_for_more() {
    Form form = options_.rows(OptionHelp::Place::More);
    if (has_clock()) {
        const Picker picker{"clock", clock_, -1, static_cast<int>(time_controls.size()) - 1,
                            [this](int index) { clock_ = index; }};
        form.push_back(stepper_row(
            tr("Clock"), picker,
            clock_ < 0 ? tr("None") : time_controls.at(static_cast<std::size_t>(clock_)).title()));
    }
    if (has_openings()) {
        add_rows(form, opening_.rows());
    }
    add_rows(form, seats_.rows_for_more(options_.help()));
    return form;
}

Form NewGameDialog::rows() {
    seats_.set_start(usual_start());
    switch (page_) {
        case Page::More: return rows_for_more();
        case Page::HouseRules: return options_.rows(OptionHelp::Place::HouseRule);
        case Page::Names: return seats_.name_rows(named_seat_, turning_to(Page::Main));
        default: return main_rows();
    }
}

std::string NewGameDialog::title() const {
    switch (page_) {
        case Page::More: return tr("More");
        case Page::HouseRules: return tr("House rules");
        case Page::Names: return tr("Who plays?");
        default: return tr(entry_.info().title);
    }
}

void NewGameDialog::draw_company(Ui& ui) {
    const float gap = ui.px(8);
    const float pitch = ui.px(96);
    Rect rect = draw_dialog(ui, tr("New game"), ui.px(400),
                            pitch * real(company_cards.size()) - gap, closer());
    const float height = std::floor((rect.height + gap) / real(company_cards.size())) - gap;
    for (const CompanyCard& card : company_cards) {
        const Rect place = rect.cut_top(height + gap).cut_top(height);
        const auto choose = [this, company = card.company] {
            // A head start was meant for the people of the last game.
            odds_ = company == seats_.company() ? odds_ : std::nullopt;
            seats_.set_company(company);
            turning_to(Page::Main)();
        };
        const bool is_focused =
            draw_control(ui, {card.id, place, choose}, ui.theme().raised).is_focused;
        if (card.company == seats_.company()) {
            ui.set_default(card.id);
            if (!is_focused) {
                ui.canvas().fill(Outline{RoundedRect{place, ui.px(8)}, ui.px(2)},
                                 ui.theme().accent);
            }
        }
        draw_company_card(ui, place, card);
    }
}

void NewGameDialog::draw(Ui& ui) {
    if (rule_sets_.is_open()) {
        rule_sets_.draw_list(ui);
        return;
    }
    if (page_ == Page::Company) {
        draw_company(ui);
        return;
    }
    // The height does not follow the rows, so that no control moves from under the pointer.
    const bool is_short =
        page_ == Page::Main && !has_house_rules() && dialog_width(ui, ui.px(544)) >= ui.px(420);
    Rect rect = draw_dialog(ui, title(), ui.px(544), ui.px(is_short ? 448 : 640), closer());
    Rect footer = rect.cut_bottom(ui.px(56)).cut_bottom(ui.px(48));
    const Form form = rows();
    draw_form(ui, scroller_, "choices", rect, form);
    std::vector<Button> pages{{"previous_page", tr("Back"), turning_to(previous_page())}};
    if (page_ == Page::Main) {
        pages.push_back({"more", tr("More"), turning_to(Page::More)});
    }
    draw_buttons(ui, footer.cut_left(std::round(footer.width * 0.55F)), pages);
    footer.cut_left(ui.px(8));
    draw_default_button(ui, footer, "start", tr("Start"), [this] { start(); });
}

}  // namespace parlor::app::ui
