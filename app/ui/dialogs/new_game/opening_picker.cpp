#include "app/ui/dialogs/new_game/opening_picker.hpp"

#include <algorithm>
#include <ranges>

#include "app/session/record.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

/// Whether the two have the same moves, as far as both go.
bool agrees_with(const Match& match, const Opening& opening) {
    std::size_t ply = 0;
    for (const std::string_view move : words(opening.moves) | std::views::take(match.length())) {
        if (match.state_at(ply)->move_text(match.move_at(ply)) != move) {
            return false;
        }
        ++ply;
    }
    return true;
}

std::optional<std::size_t> first_opening_for(const Match& match,
                                             std::span<const Opening> openings) {
    const auto found = std::ranges::find_if(
        openings, [&](const Opening& each) { return agrees_with(match, each); });
    return found != openings.end()
               ? std::optional{static_cast<std::size_t>(found - openings.begin())}
               : std::nullopt;
}

}  // namespace

OpeningPicker::OpeningPicker(const CatalogEntry& entry, const Match& previous)
    : entry_{entry},
      openings_{entry.game().openings()},
      view_{entry.view_factory()()},
      match_{new_record(entry, {}).match} {
    if (!openings_.empty()) {
        show(first_opening_for(previous, openings_).value_or(0),
             previous.length() > 0 ? SIZE_MAX : 0);
    }
}

void OpeningPicker::show(std::size_t opening, std::size_t plies) {
    chosen_ = opening;
    was_refused_ = false;
    view_->reset();
    match_ = Match{entry_.game(), match_.state_at(0)};
    for (const std::string_view move : words(openings_[opening].moves)) {
        if (match_.ply() < plies) {
            match_.play(move);
        }
    }
}

std::vector<std::string_view> OpeningPicker::moves(std::uint64_t seed) const {
    if (mode_ == Mode::Usual) {
        return {};
    }
    return words(
        openings_[mode_ == Mode::Random ? Random{seed}.below(openings_.size()) : chosen_].moves);
}

void OpeningPicker::click(Point at, const Scene& scene) {
    if (!scene.may_move) {
        show(chosen_, 0);
        return;
    }
    const auto move = view_->handle({Input::Kind::Press, at}, scene).move;
    static_cast<void>(view_->handle({Input::Kind::Release, at}, scene));
    if (move) {
        Match next = match_;
        next.play(*move);
        const auto opening = first_opening_for(next, openings_);
        show(opening.value_or(chosen_), opening ? next.ply() : match_.ply());
        was_refused_ = !opening;
    }
}

void OpeningPicker::draw_board(Ui& ui, const Rect& rect) {
    const Scene scene{.match = match_,
                      .theme = ui.theme(),
                      .area = Rect::around(rect.centre(), rect.height, rect.height).snapped(),
                      .may_move = match_.ply() < words(openings_[chosen_].moves).size(),
                      .is_borderless = true};
    view_->draw(ui.canvas(), scene);
    ui.add({.id = "opening_board",
            .rect = scene.area,
            .activate = [this, &ui, scene] { click(ui.pointer(), scene); },
            .takes_focus = false});
}

Form OpeningPicker::rows() {
    const std::array notes{std::string{},
                           tr("The first three moves are drawn by lot, as in tournaments."),
                           std::string{}};
    Form form{segments_row(tr("Opening"),
                           {.id = "opening",
                            .value = static_cast<int>(mode_),
                            .set = [this](int mode) { mode_ = static_cast<Mode>(mode); }},
                           {tr("Usual start"), tr("Random"), tr("Pick one")},
                           notes.at(static_cast<std::size_t>(mode_)))};
    if (mode_ != Mode::Chosen) {
        return form;
    }
    const auto choose = [this](int index) { show(static_cast<std::size_t>(index), SIZE_MAX); };
    form.push_back(stepper_row(tr("Number {number}", {{"number", chosen_ + 1}}),
                               {"opening_number", static_cast<int>(chosen_), 0,
                                static_cast<int>(openings_.size()) - 1, choose},
                               openings_[chosen_].moves));
    std::string note = match_.ply() < words(openings_[chosen_].moves).size()
                           ? tr("Or play its moves on this board.")
                           : tr("Click the board to play another opening on it.");
    form.push_back({"", [this](Ui& ui, const Rect& rect) { draw_board(ui, rect); },
                    was_refused_ ? tr("No tournament opening has that move.") : std::move(note),
                    [](const Ui& ui, float width) { return std::min(width, ui.px(240)); }});
    return form;
}

}  // namespace parlor::app::ui
