#include "app/session/study.hpp"

#include <algorithm>
#include <utility>

#include "app/session/people.hpp"
#include "engine/core/error.hpp"

namespace parlor::app {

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
            throw InputError{tr("variations cannot be nested more than {depth} deep",
                                {{"depth", MoveTree::deepest_variation}})};
        }
        begin_edit().children[node_] = tree().children(node_);
        child = transcript_.tree.add(node_, move);
        // Moves after a resignation leave the result alone, unless they play the game out.
        if (const auto outcome = match_.state().after(move)->outcome();
            outcome && tree().depth(*child) == 0) {
            set_result(transcript_, outcome);
        }
    }
    go_to(*child);
}

Study::Version& Study::begin_edit() {
    constexpr std::size_t most_undos = 200;
    if (past_.size() == most_undos) {
        past_.pop_front();
    }
    future_.clear();
    ++revision_;
    past_.push_back({node_, transcript_.tags, transcript_.result});
    return past_.back();
}

void Study::set_notes(Id node, MoveTree::Notes notes) {
    begin_edit().notes[node] = tree().notes(node);
    transcript_.tree.notes(node) = std::move(notes);
}

void Study::set_tags(std::vector<Tag> tags, std::optional<Outcome> result) {
    begin_edit();
    transcript_.tags = std::move(tags);
    if (result != transcript_.result) {
        set_result(transcript_, std::move(result));
    }
}

void Study::write_into_tree(const std::function<void(MoveTree&)>& write) {
    const MoveTree before = tree();
    write(transcript_.tree);
    if (tree() == before) {
        return;
    }
    Version& version = begin_edit();
    for (std::vector<Id> left{MoveTree::root}; !left.empty();) {
        const Id node = left.back();
        left.pop_back();
        if (before.children(node) != tree().children(node)) {
            version.children[node] = before.children(node);
        }
        if (before.notes(node) != tree().notes(node)) {
            version.notes[node] = before.notes(node);
        }
        left.insert(left.end(), before.children(node).begin(), before.children(node).end());
    }
    go_to(node_);
}

void Study::remove() {
    const Id old_end = tree().line_end(MoveTree::root);
    const Id parent = tree().parent(node_);
    begin_edit().children[parent] = tree().children(parent);
    transcript_.tree.remove(node_);
    follow_end(old_end);
    go_to(parent);
}

void Study::promote() {
    const Id old_end = tree().line_end(MoveTree::root);
    Version& version = begin_edit();
    for (const Id step : tree().path_to(node_)) {
        if (const auto& siblings = tree().children(tree().parent(step)); siblings.front() != step) {
            version.children[tree().parent(step)] = siblings;
        }
    }
    transcript_.tree.promote(node_);
    follow_end(old_end);
}

void Study::follow_end(Id old_end) {
    if (const Id end = tree().line_end(MoveTree::root); end != old_end) {
        set_result(transcript_, transcript_.match_at(end).state().outcome());
    }
}

void Study::restore(std::deque<Version>& from, std::deque<Version>& to) {
    Version& version = to.emplace_back(std::move(from.back()));
    from.pop_back();
    std::swap(version.tags, transcript_.tags);
    std::swap(version.result, transcript_.result);
    for (auto& [node, children] : version.children) {
        transcript_.tree.restore_children(node, std::exchange(children, tree().children(node)));
    }
    for (auto& [node, notes] : version.notes) {
        std::swap(notes, transcript_.tree.notes(node));
    }
    go_to(std::exchange(version.place, node_));
    ++revision_;
}

Record Study::play_on(const CatalogEntry& entry, int level) const {
    const auto from = [&](std::size_t first) {
        const State& start = *match_.state_at(first);
        std::vector<Occupant> seats(start.seat_names().size(), ComputerSeat{.level = level});
        seats[index_of(match_.state().turn().seat)] = PersonSeat{.stand_in_level = level};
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

Record Study::resume(const CatalogEntry& entry) const {
    const Study at_end{transcript_, SIZE_MAX};
    Record record = at_end.play_on(entry, default_level);
    record.seats = seats_named_in(transcript_, entry);
    if (record.match.ply() == at_end.match().ply()) {
        annotate(record, transcript_);
    }
    return record;
}

}  // namespace parlor::app
