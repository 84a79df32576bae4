#include "app/session/annotation.hpp"

#include "app/session/people.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {
namespace {

/// "2026.03.14". In any form but the year first, the day and the month could be mistaken.
std::string date_tag(std::string_view started) {
    constexpr std::string_view unknown = "????.??.??";
    std::string date{unknown};
    for (std::size_t i = 0; i < date.size(); ++i) {
        const bool wants_digit = unknown[i] == '?';
        if (i >= started.size() || is_digit(started[i]) != wants_digit) {
            return std::string{unknown};
        }
        date[i] = wants_digit ? started[i] : '.';
    }
    return date;
}

/// The written game with the moves of the match as its main line.
Transcript played_on(Transcript written, const Match& match) {
    MoveTree& tree = written.tree;
    const MoveTree::Id old_end = tree.line_end(MoveTree::root);
    MoveTree::Id node = MoveTree::root;
    for (std::size_t ply = 0; ply < match.ply(); ++ply) {
        const auto known = tree.find_child(node, match.move_at(ply));
        node = known ? *known : tree.add(node, match.move_at(ply));
    }
    tree.promote(node);
    if (match.outcome() || tree.line_end(node) != old_end) {
        set_result(written, match.outcome());
    }
    return written;
}

}  // namespace

Transcript transcript_to_study(const Record& record) {
    if (record.study) {
        return *record.study;
    }
    const auto& written = record.notes ? record.notes : record.continued;
    Transcript transcript =
        written ? played_on(*written, record.match) : Transcript::of(record.match);
    const bool has_tags = !transcript.tags.empty();
    if (!has_tags) {
        transcript.tags = {{"Event", tr("Parlor game")}, {"Date", date_tag(record.started)}};
    }
    for (std::size_t index = 0; index < record.seats.size(); ++index) {
        const Occupant& occupant = record.seats[index];
        if (!has_tags || !name_of(occupant).empty()) {
            transcript.set_tag(transcript.start->seat_title(seat_at(index)),
                               occupant_tag(occupant, *record.entry));
        }
    }
    return transcript;
}

Transcript transcript_of(const Record& record) {
    Transcript transcript = transcript_to_study(record);
    if (!record.notes) {
        return transcript;
    }
    MoveTree& tree = transcript.tree;
    MoveTree::Id present = MoveTree::root;
    for (std::size_t ply = 0; ply < record.match.ply(); ++ply) {
        present = tree.children(present).front();
    }
    if (!tree.children(present).empty()) {
        tree.restore_children(present, {});
        set_result(transcript, record.match.outcome());
    }
    return transcript;
}

void annotate(Record& record, Transcript transcript) {
    if (record.study) {
        record.match = record_of(*record.entry, transcript).match;
        record.study = std::move(transcript);
        return;
    }
    const std::vector<Occupant> named = seats_named_in(transcript, *record.entry);
    for (std::size_t seat = 0; seat < named.size(); ++seat) {
        set_name(record.seats[seat], name_of(named[seat]));
    }
    // The game's own result is not kept twice, because it may yet be undone.
    if (transcript.result == record.match.outcome()) {
        transcript.result.reset();
    }
    record.notes = std::make_shared<const Transcript>(std::move(transcript));
}

void set_result(Transcript& transcript, std::optional<Outcome> result) {
    std::erase_if(transcript.tags, [](const Tag& tag) { return tag.name == "Result"; });
    transcript.result = std::move(result);
}

Record record_of(const CatalogEntry& entry, Transcript transcript) {
    Match match = transcript.match_at(transcript.tree.line_end(MoveTree::root));
    if (transcript.result && !match.outcome()) {
        match.conclude(*transcript.result);
    }
    const std::size_t seats = transcript.start->seat_names().size();
    return {.entry = &entry,
            .match = std::move(match),
            .seats = std::vector<Occupant>(seats),
            .started = local_time_now(),
            .study = std::move(transcript)};
}

}  // namespace parlor::app
