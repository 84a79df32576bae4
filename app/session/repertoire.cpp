#include "app/session/repertoire.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"

namespace parlor::app {

bool Repertoire::suits(const State& start) {
    return start.seat_names().size() == 2 && !start.turn().by_chance;
}

std::vector<Repertoire::Id> Repertoire::answers(Id node) const {
    const auto is_bad = [](std::string_view mark) {
        return mark.starts_with('?') || mark == "$2" || mark == "$4" || mark == "$6";
    };
    std::vector<Id> moves = tree_.children(node);
    std::erase_if(
        moves, [&](Id move) { return std::ranges::any_of(words(tree_.notes(move).mark), is_bad); });
    return moves;
}

std::optional<std::int64_t> Repertoire::soonest_due(Id node, StatePtr state,
                                                    const DrillProgress& progress) const {
    std::optional<std::int64_t> soonest;
    std::vector<std::pair<Id, StatePtr>> waiting{{node, std::move(state)}};
    while (!waiting.empty()) {
        const auto [place, position] = std::move(waiting.back());
        waiting.pop_back();
        std::vector<Id> next = tree_.children(place);
        if (!next.empty() && position->turn().seat == own_seat_) {
            // The drill cannot make the person choose a move other than their main one.
            next = answers(place);
            next.resize(std::min<std::size_t>(next.size(), 1));
            if (!next.empty()) {
                soonest = std::min(soonest.value_or(INT64_MAX), progress.due(position->text()));
            }
        }
        for (const Id child : next) {
            waiting.emplace_back(child, position->after(tree_.move(child)));
        }
    }
    return soonest;
}

std::optional<Repertoire::Id> Repertoire::reply(Id node, const State& state,
                                                const DrillProgress& progress) const {
    std::optional<Id> chosen;
    std::int64_t soonest = INT64_MAX;
    for (const Id child : tree_.children(node)) {
        const auto due = soonest_due(child, state.after(tree_.move(child)), progress);
        if (due && *due < soonest) {
            soonest = *due;
            chosen = child;
        }
    }
    return chosen;
}

}  // namespace parlor::app
