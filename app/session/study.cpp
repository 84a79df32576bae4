#include "app/session/study.hpp"

#include <algorithm>

#include "engine/core/error.hpp"

namespace parlor {

Study::Study(Transcript transcript, std::size_t ply)
    : transcript_{std::move(transcript)}, match_{transcript_.match_at(MoveTree::root)} {
    match_.go_to(ply);
    while (ply-- > 0 && !tree().children(node_).empty()) {
        node_ = tree().children(node_).front();
    }
}

void Study::go_to(Id node) {
    node_ = node;
    match_ = transcript_.match_at(node);
}

Study::Id Study::next_alternative() const {
    if (node_ == MoveTree::root) {
        return node_;
    }
    const std::vector<Id>& siblings = tree().children(tree().parent(node_));
    const auto next = std::next(std::ranges::find(siblings, node_));
    return next != siblings.end() ? *next : siblings.front();
}

void Study::play(Move move) {
    std::optional<Id> child = tree().find_child(node_, move);
    if (!child) {
        if (!tree().children(node_).empty() && tree().depth(node_) >= MoveTree::deepest_variation) {
            throw InputError{"variations cannot be nested more than {} deep",
                             MoveTree::deepest_variation};
        }
        change([&](Transcript& edited) { child = edited.tree.add(node_, move); });
    }
    go_to(*child);
}

void Study::change(const std::function<void(Transcript&)>& edit) {
    constexpr std::size_t most_undos = 200;
    past_.push_back({transcript_, node_});
    if (past_.size() > most_undos) {
        past_.pop_front();
    }
    future_.clear();
    edit(transcript_);
    ++revision_;
}

void Study::remove() {
    change([this](Transcript& edited) { edited.tree.remove(node_); });
    go_to(tree().parent(node_));
}

void Study::promote() {
    change([this](Transcript& edited) { edited.tree.promote(node_); });
}

void Study::swap_version(std::deque<Version>& from, std::deque<Version>& to) {
    to.push_back({std::move(transcript_), node_});
    transcript_ = std::move(from.back().transcript);
    go_to(from.back().node);
    from.pop_back();
    ++revision_;
}

Record Study::play_on(const CatalogEntry& entry, int level) const {
    const auto from = [&](std::size_t first) {
        const State& start = *match_.state_at(first);
        std::vector<Occupant> seats(start.seat_names().size(), {std::string{main_player}, level});
        seats[index_of(match_.state().turn().seat)].player = person_player;
        return new_record(entry,
                          {.options = start.options(), .position = start.text(), .seats = seats});
    };
    Record record = from(0);
    for (std::size_t ply = 0; ply < match_.ply() && !record.match.outcome(); ++ply) {
        record.match.play(match_.move_at(ply));
    }
    // The written game went on past a draw that nobody claimed, so the new one forgets its history.
    return record.match.outcome() ? from(match_.ply()) : record;
}

}  // namespace parlor
