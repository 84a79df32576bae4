#include "engine/core/match.hpp"

#include <algorithm>

#include "engine/core/endings.hpp"
#include "engine/core/error.hpp"

namespace parlor {

Match::Match(const Game& game, StatePtr start, CountedDraws counted_draws)
    : game_{&game}, counted_draws_{counted_draws}, states_{std::move(start)} {}

std::optional<Outcome> Match::outcome() const {
    if (auto by_rules = state().outcome()) {
        return by_rules;
    }
    if (conclusion_ && ply_ == length()) {
        return conclusion_;
    }
    return counted_draws_ == CountedDraws::Apply ? counted_draw() : std::nullopt;
}

std::size_t Match::reversible_plies() const {
    std::size_t first = ply_;
    while (first > 0 && states_[first - 1]->is_reversible(moves_[first - 1])) {
        --first;
    }
    return ply_ - first;
}

// Empty if the count has not begun.
std::optional<int> Match::plies_under(const EndingLimit& limit) const {
    std::size_t first = ply_;
    for (std::size_t ply = ply_; ply-- > 0;) {
        const std::vector<EndingLimit> earlier = states_[ply]->ending_limits();
        const auto same = std::ranges::find(earlier, limit.id, &EndingLimit::id);
        if (same == earlier.end()) {
            break;
        }
        first = same->starts_count ? ply : first;
    }
    return first < ply_ || limit.starts_count ? std::optional{static_cast<int>(ply_ - first)}
                                              : std::nullopt;
}

std::vector<EndingLimit> Match::running_ending_limits() const {
    std::vector<EndingLimit> running;
    for (const EndingLimit& limit : state().ending_limits()) {
        if (const auto plies = plies_under(limit)) {
            running.push_back({limit.id, limit.plies - *plies});
        }
    }
    return running;
}

std::optional<Match::DrawCount> Match::nearest_draw() const {
    std::optional<DrawCount> nearest;
    if (const int limit = game_->draw_rules_at(state()).reversible_plies; limit > 0) {
        nearest = {static_cast<int>(reversible_plies()), limit};
    }
    for (const EndingLimit& limit : state().ending_limits()) {
        const std::optional<int> plies = plies_under(limit);
        if (plies && (!nearest || limit.plies - *plies <= nearest->plies_left())) {
            nearest = {*plies, limit.plies, true};
        }
    }
    return nearest;
}

std::optional<Outcome> Match::counted_draw() const {
    const DrawRules& rules = game_->draw_rules_at(state());
    if (const auto count = nearest_draw(); count && count->plies_left() <= 0) {
        return count->is_ending_limit ? draw_by_ending_limit(count->limit)
                                      : draw_by_no_progress(rules);
    }
    const std::size_t reversible = reversible_plies();
    if (rules.repetitions > 0 && reversible > 0) {
        const std::string current = state().text();
        int occurrences = 1;
        for (std::size_t earlier = ply_ - reversible; earlier < ply_; ++earlier) {
            occurrences += states_[earlier]->text() == current ? 1 : 0;
        }
        if (occurrences >= rules.repetitions) {
            return draw_by_repetition(occurrences);
        }
    }
    return std::nullopt;
}

void Match::play(Move move) {
    require_unfinished();
    if (!state().is_legal(move)) {
        throw InputError{tr("that move is not legal here")};
    }
    StatePtr next = state().after(move);
    drop_future();
    states_.push_back(std::move(next));
    moves_.push_back(move);
    ++ply_;
}

void Match::play(std::string_view move_text) {
    require_unfinished();
    play(state().read_move(move_text));
}

void Match::go_to(std::size_t ply) {
    ply_ = std::min(ply, length());
}

void Match::conclude(Outcome outcome) {
    require_unfinished();
    drop_future();
    conclusion_ = std::move(outcome);
}

void Match::require_unfinished() const {
    if (const auto ended = outcome()) {
        throw InputError{tr("the game is over: {reason}", {{"reason", reason_text(*ended)}})};
    }
}

void Match::drop_future() {
    states_.resize(ply_ + 1);
    moves_.resize(ply_);
    conclusion_.reset();
}

}  // namespace parlor
