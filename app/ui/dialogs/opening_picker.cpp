#include "app/ui/dialogs/opening_picker.hpp"

#include <fmt/format.h>

#include "engine/core/game.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/controls.hpp"

namespace parlor::app::ui {
namespace {

bool began_with(const Match& match, const Opening& opening) {
    std::size_t ply = 0;
    for (const std::string_view move : words(opening.moves)) {
        if (ply >= match.length() || match.state_at(ply)->move_text(match.move_at(ply)) != move) {
            return false;
        }
        ++ply;
    }
    return true;
}

}  // namespace

OpeningPicker::OpeningPicker(std::span<const Opening> openings, const Match& previous)
    : openings_{openings} {
    for (std::size_t i = 0; i < openings_.size(); ++i) {
        chosen_ = began_with(previous, openings_[i]) ? i : chosen_;
    }
}

std::size_t OpeningPicker::moves_to_pick() const {
    return mode_ == Mode::Chosen ? words(openings_[chosen_].moves).size() : 0;
}

std::vector<std::string_view> OpeningPicker::moves(std::uint64_t seed) const {
    if (mode_ == Mode::Usual) {
        return {};
    }
    return words(
        openings_[mode_ == Mode::Random ? Random{seed}.below(openings_.size()) : chosen_].moves);
}

void OpeningPicker::draw_mode(Ui& ui, const Rect& rect) {
    draw_segments(ui, rect,
                  {"opening", static_cast<int>(mode_), 0, static_cast<int>(Mode::Chosen),
                   [this](int mode) { mode_ = static_cast<Mode>(mode); }},
                  {tr("Usual start"), tr("Random"), tr("Chosen")});
}

void OpeningPicker::draw_move(Ui& ui, const Rect& rect, std::size_t ply) {
    const std::vector<std::string_view> line = words(openings_[chosen_].moves);
    // Each move that can come here, and the first opening that has it.
    std::vector<std::string_view> choices;
    std::vector<std::size_t> firsts;
    for (std::size_t i = 0; i < openings_.size(); ++i) {
        const std::vector<std::string_view> other = words(openings_[i].moves);
        if (other.size() > ply &&
            std::ranges::equal(std::span{line}.first(ply), std::span{other}.first(ply)) &&
            std::ranges::count(choices, other[ply]) == 0) {
            choices.push_back(other[ply]);
            firsts.push_back(i);
        }
    }
    const auto current = static_cast<int>(std::ranges::find(choices, line[ply]) - choices.begin());
    const auto set = [this, firsts, current](int index) {
        chosen_ = index == current ? chosen_ : firsts.at(static_cast<std::size_t>(index));
    };
    draw_stepper(ui, rect,
                 {"opening_move_" + std::to_string(ply + 1), current, 0,
                  static_cast<int>(choices.size()) - 1, set},
                 std::string{line[ply]});
}

}  // namespace parlor::app::ui
