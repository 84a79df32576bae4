#include "render/views/ludo/piece_picker.hpp"

#include "engine/ludo/effect.hpp"
#include "engine/ludo/expectimax.hpp"
#include "engine/ludo/move_text.hpp"
#include "engine/ludo/seating.hpp"
#include "engine/ludo/state.hpp"

namespace parlor::render::views::ludo {
namespace {

/// The piece of `colour` that is nearest to `point`, if it is near enough to be meant.
std::optional<std::size_t> piece_at(Point point, PlayerColor color, const Position& position,
                                    const Geometry& geometry) {
    const auto spots = geometry.arrange(position)[color];
    const auto gap = [&](const Circle& spot) { return length(point - spot.centre); };
    const auto nearest = std::ranges::min_element(spots, {}, gap);
    if (gap(*nearest) > geometry.unit() * 0.6F) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(nearest - spots.begin());
}

/// The piece that a click on its destination means: none, if several could go there.
std::optional<std::size_t> piece_moving_to(Point point, const Position& position,
                                           const Geometry& geometry) {
    std::vector<std::size_t> bound = choices_in(position);
    std::erase_if(bound, [&](std::size_t piece) {
        const Effect effect = effect_of(position, piece);
        return !geometry.square(position.mover, effect.landing).contains(point) &&
               !geometry.square(position.mover, effect.target).contains(point);
    });
    return bound.size() == 1 ? std::optional{bound.front()} : std::nullopt;
}

std::optional<std::size_t> piece_picked_at(Point point, const Position& position,
                                           const Geometry& geometry) {
    const auto piece = piece_at(point, position.mover, position, geometry);
    if (piece && position.can_move(*piece, position.die)) {
        return piece;
    }
    // A piece that cannot move, as in the goal, may stand where another one would arrive.
    const auto arriving = piece_moving_to(point, position, geometry);
    return arriving ? arriving : piece;
}

Reaction click(Point point, const Position& position, const Geometry& geometry) {
    if (!geometry.grid().surface().contains(point)) {
        return {};
    }
    if (position.must_roll()) {
        const bool is_near_die = geometry.yard(position.mover).contains(point);
        return is_near_die ? Reaction{.rolls = true}
                           : Reaction{.refusal = tr("Roll the die first")};
    }
    if (const auto piece = piece_picked_at(point, position, geometry)) {
        if (position.can_move(*piece, position.die)) {
            return {.move = piece_move(*piece)};
        }
        constexpr std::array refusals{tr_later("That piece needs a six to leave home"),
                                      tr_later("That piece is already in the goal"),
                                      tr_later("That piece needs an exact roll for the goal"),
                                      tr_later("A pair blocks that piece's way")};
        return {.refusal =
                    tr(refusals.at(static_cast<std::size_t>(obstacle_to(position, *piece))))};
    }
    if (geometry.die(position.mover).contains(point)) {
        return {.refusal = tr("You rolled a {die}: pick a ringed piece", {{"die", position.die}})};
    }
    for (const PlayerColor color : colors_in_play(position.setup)) {
        if (piece_at(point, color, position, geometry)) {
            return {.refusal = tr("That piece is not yours")};
        }
    }
    return {};
}

}  // namespace

std::vector<std::size_t> choices_in(const Position& position) {
    if (position.must_roll()) {
        return {};
    }
    const PieceList movable = distinct_moves(position);
    std::vector<std::size_t> choices{movable.begin(), movable.end()};
    std::ranges::sort(choices, {},
                      [&](std::size_t piece) { return position.pieces[position.mover][piece]; });
    return choices;
}

Reaction PiecePicker::handle(const Input& input, const Scene& scene) {
    const Position& position = position_of(scene.state());
    switch (input.kind) {
        case Input::Kind::Motion: return move_pointer(input.at, scene);
        case Input::Kind::Press: {
            pointer_ = input.at;
            reset();
            Reaction reaction = click(input.at, position, Geometry{scene});
            reaction.redraws = true;
            return reaction;
        }
        case Input::Kind::Arrow: return move_cursor(input.step, position);
        case Input::Kind::Confirm: return confirm(position);
        case Input::Kind::Cancel: reset(); return {.redraws = true};
        default: return {};
    }
}

std::optional<std::size_t> PiecePicker::focus(const Scene& scene) const {
    const Position& position = position_of(scene.state());
    if (!scene.may_move || position.must_roll()) {
        return std::nullopt;
    }
    auto piece = cursor_;
    if (!piece && pointer_) {
        piece = piece_picked_at(*pointer_, position, Geometry{scene});
    }
    return piece && position.can_move(*piece, position.die) ? piece : std::nullopt;
}

Reaction PiecePicker::move_pointer(Point to, const Scene& scene) {
    const auto before = focus(scene);
    pointer_ = to;
    if (scene.area.contains(to)) {
        reset();
    }
    return {.redraws = focus(scene) != before};
}

Reaction PiecePicker::move_cursor(Cell step, const Position& position) {
    const std::vector<std::size_t> choices = choices_in(position);
    if (choices.empty()) {
        return {};
    }
    const auto found = std::ranges::find(choices, cursor_.value_or(pieces_each));
    const bool forwards = step.x > 0 || step.y < 0;
    const auto index = static_cast<std::size_t>(found - choices.begin());
    cursor_ = found == choices.end()
                  ? choices.front()
                  : choices[(index + (forwards ? 1 : choices.size() - 1)) % choices.size()];
    return {.redraws = true};
}

Reaction PiecePicker::confirm(const Position& position) {
    if (position.must_roll()) {
        return {.rolls = true};
    }
    if (const auto choices = choices_in(position); cursor_ || choices.size() == 1) {
        return {.move = piece_move(cursor_.value_or(choices.front()))};
    }
    return move_cursor({}, position);
}

}  // namespace parlor::render::views::ludo
