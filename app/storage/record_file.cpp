#include "app/storage/record_file.hpp"

#include <algorithm>

#include "app/platform/files.hpp"
#include "app/session/annotation.hpp"
#include "app/storage/json.hpp"
#include "app/storage/stored_file.hpp"
#include "app/storage/study_json.hpp"
#include "engine/core/endings.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view record_format = "parlor-record";
constexpr int record_version = 1;

Json moves_to_json(const Match& match, std::size_t first, std::size_t end) {
    Json moves = Json::array();
    for (std::size_t ply = first; ply < end; ++ply) {
        moves.push_back(match.state_at(ply)->move_text(match.move_at(ply)));
    }
    return moves;
}

Json outcome_to_json(const Outcome& outcome, const State& state) {
    Json json{{"winner", outcome.winner ? Json(state.seat_names().at(index_of(*outcome.winner)))
                                        : Json(nullptr)},
              {"reason", outcome.reason}};
    if (!outcome.code.empty()) {
        json["code"] = outcome.code;
    }
    return json;
}

Seat seat_from_json(const Json& json, const char* key, const State& state) {
    const auto name = field<std::string>(json, key);
    const std::vector<std::string> names = state.seat_names();
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw InputError{
            tr("\"{field}\" must be {choices}, not {text}",
               {{"field", key}, {"choices", one_of(names)}, {"text", in_quotes(name)}})};
    }
    return seat_at(static_cast<std::size_t>(found - names.begin()));
}

Outcome outcome_from_json(const Json& json, const Match& match) {
    Outcome outcome{.winner = std::nullopt,
                    .reason = field<std::string>(json, "reason"),
                    .code = field_or<std::string>(json, "code", "")};
    if (!field<Json>(json, "winner").is_null()) {
        outcome.winner = seat_from_json(json, "winner", match.state());
    }
    return restore_outcome(match.game(), match.state(), std::move(outcome));
}

Json clocks_to_json(const Clocks& clocks) {
    const auto counts_of = [](const std::vector<Milliseconds>& times) {
        return Json{times.at(0).count(), times.at(1).count()};
    };
    Json json{{"base_ms", clocks.control.base.count()},
              {"increment_ms", clocks.control.increment.count()},
              {"left_ms", counts_of(clocks.left)}};
    for (const std::vector<Milliseconds>& times : clocks.history) {
        json["history_ms"].push_back(counts_of(times));
    }
    return json;
}

Clocks clocks_from_json(const Json& json, std::size_t seats) {
    const auto checked = [](std::int64_t time) {
        constexpr Milliseconds longest = std::chrono::years{1};
        return Milliseconds{
            read_integer(std::to_string(time), tr("a clock's time"), 0, longest.count())};
    };
    using Counts = std::vector<std::int64_t>;
    const auto times_of = [&](const Counts& counts) {
        if (seats != 2 || counts.size() != seats) {
            throw InputError{tr("\"clocks\" are for a game of two seats, with a time for each")};
        }
        return std::vector{checked(counts[0]), checked(counts[1])};
    };
    Clocks clocks{{checked(field<std::int64_t>(json, "base_ms")),
                   checked(field<std::int64_t>(json, "increment_ms"))},
                  times_of(field<Counts>(json, "left_ms"))};
    for (const Counts& counts : field_or<std::vector<Counts>>(json, "history_ms", {})) {
        clocks.history.push_back(times_of(counts));
    }
    return clocks;
}

Json seat_to_json(const Occupant& occupant) {
    const auto [player, level] = PlayerChoice::of(occupant);
    Json json{{"player", player}, {"level", std::min(level, max_level)}};
    if (level == maximum_level) {
        json["maximum"] = true;
    }
    if (!name_of(occupant).empty()) {
        json["name"] = name_of(occupant);
    }
    if (is_remote(occupant)) {
        json["remote"] = true;
    }
    return json;
}

std::vector<Occupant> seats_from_json(const Json& document) {
    std::vector<Occupant> seats;
    for (const Json& seat : field<std::vector<Json>>(document, "seats")) {
        const std::string level = std::to_string(field_or<std::int64_t>(seat, "level", max_level));
        PlayerChoice choice{lowercase(trimmed(field<std::string>(seat, "player"))),
                            static_cast<int>(read_integer(level, "level", min_level, max_level))};
        if (field_or(seat, "maximum", false)) {
            choice.level = maximum_level;
        }
        Occupant occupant = choice.occupant();
        if (is_person(occupant) && field_or(seat, "remote", false)) {
            occupant = RemoteSeat{};
        }
        if (is_human(occupant)) {
            set_name(occupant, field_or<std::string>(seat, "name", ""));
        }
        seats.push_back(std::move(occupant));
    }
    return seats;
}

/// The line of a string in the list called `key`, or 1 if the text is laid out too oddly to tell.
std::size_t line_of_item(std::string_view text, const char* key, std::size_t index) {
    // A list's name may recur, but the outermost one is written first.
    std::size_t place = text.find(fmt::format("\"{}\"", key));
    for (std::size_t quotes = 2 * index + 2; quotes > 0 && place != std::string_view::npos;
         --quotes) {
        place = text.find('"', place + 1);
    }
    const std::string_view before = text.substr(0, place == std::string_view::npos ? 0 : place);
    return static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
}

/// A record as it was read, with its text for the sake of line numbers.
struct RecordSource {
    std::string_view text;
    const Json& json;
};

void replay_moves(Match& match, const RecordSource& source, const char* key) {
    const std::size_t first = match.ply();
    for (const std::string& move : field<std::vector<std::string>>(source.json, key)) {
        try {
            match.play(move);
        } catch (const InputError& error) {
            throw IllegalRecordError{tr("move {number}: {cause}",
                                        {{"number", match.ply() + 1}, {"cause", error.what()}}),
                                     {line_of_item(source.text, key, match.ply() - first),
                                      match.ply() + 1, error.what()}};
        }
    }
}

void write_play(Json& json, const Match& match) {
    json["moves"] = moves_to_json(match, 0, match.ply());
    if (match.ply() < match.length()) {
        json["undone"] = moves_to_json(match, match.ply(), match.length());
    }
    if (const auto outcome = match.outcome()) {
        json["result"] = outcome_to_json(*outcome, match.state());
    }
}

void read_play(const RecordSource& source, Match& match) {
    const Json& json = source.json;
    replay_moves(match, source, "moves");
    const std::size_t present = match.ply();
    if (json.contains("result") && !match.outcome()) {
        match.conclude(outcome_from_json(json["result"], match));
    }
    if (json.contains("undone")) {
        replay_moves(match, source, "undone");
    }
    match.go_to(present);
}

void write_study(Json& json, const Transcript& study, std::size_t place) {
    const Match main_line = study.match_at(MoveTree::root);
    json["moves"] = moves_to_json(main_line, 0, main_line.length());
    if (study.result) {
        json["result"] = outcome_to_json(*study.result, *study.start);
    }
    json["study"] = study_to_json(study);
    if (place < main_line.length()) {
        json["study"]["place"] = place;
    }
}

Transcript written_game(const RecordSource& source, const Match& start) {
    const Json& json = source.json;
    Match main_line{start.game(), start.state_at(0), Match::CountedDraws::Ignored};
    replay_moves(main_line, source, "moves");
    Transcript study = study_from_json(field<Json>(json, "study"), main_line);
    if (json.contains("result")) {
        study.result = outcome_from_json(json["result"], main_line);
    }
    return study;
}

void read_study(const RecordSource& source, Record& record) {
    Transcript study = written_game(source, record.match);
    record.match = record_of(*record.entry, study).match;
    record.match.go_to(field_or(source.json["study"], "place", record.match.length()));
    record.study = std::move(study);
}

/// The fields that only some played games have.
void write_extras(Json& json, const Record& record) {
    const std::vector<std::string> sides = record.match.state().seat_names();
    if (record.odds) {
        json["odds"] = {{"for", sides.at(index_of(record.odds->favoured))},
                        {"step", record.odds->step}};
    }
    if (const auto& shared = record.correspondence) {
        json["shared"] = {{"moves", shared->plies}, {"ended", shared->has_ended}};
        if (shared->draw_offer) {
            json["shared"]["draw_offer"] = sides.at(index_of(*shared->draw_offer));
        }
    }
    if (record.notes) {
        write_study(json["notes"], *record.notes, SIZE_MAX);
    }
}

void read_extras(const RecordSource& source, Record& record) {
    const Json& json = source.json;
    const State& state = record.match.state();
    if (json.contains("odds")) {
        record.odds = {seat_from_json(json["odds"], "for", state),
                       field<std::size_t>(json["odds"], "step")};
    }
    if (json.contains("shared")) {
        const Json& shared = json["shared"];
        record.correspondence = {std::min(field<std::size_t>(shared, "moves"), record.match.ply()),
                                 field_or(shared, "ended", false)};
        if (shared.contains("draw_offer")) {
            record.correspondence->draw_offer = seat_from_json(shared, "draw_offer", state);
        }
    }
    if (json.contains("notes")) {
        record.notes =
            std::make_shared<const Transcript>(written_game({"", json["notes"]}, record.match));
    }
}

}  // namespace

void require_record_size(std::size_t bytes) {
    if (bytes > max_record_megabytes << 20U) {
        throw InputError{tr("the game is past the limit of {size} MB for a record",
                            {{"size", max_record_megabytes}})};
    }
}

std::string to_json(const Record& record) {
    const Match& match = record.match;
    const State& start = record.study ? *record.study->start : *match.state_at(0);
    Json json = new_document(record_format, record_version);
    json["game"] = match.game().info().name;
    if (!record.title.empty()) {
        json["title"] = record.title;
    }
    json["options"] = start.options();
    json["started"] = record.started;
    // As text, because many JSON readers round a number beyond 2^53.
    json["seed"] = std::to_string(record.seed);
    for (const Occupant& occupant : record.seats) {
        json["seats"].push_back(seat_to_json(occupant));
    }
    if (record.clocks) {
        json["clocks"] = clocks_to_json(*record.clocks);
    }
    json["start"] = start.text();
    if (record.opening_plies > 0) {
        json["opening"] = record.opening_plies;
    }
    if (record.study) {
        write_study(json, *record.study, match.ply());
    } else {
        write_play(json, match);
        write_extras(json, record);
    }
    std::string text = to_text(json);
    require_record_size(text.size());
    return text;
}

Record record_from_json(std::string_view text, Catalog games, Frontend frontend) {
    const Json json = read_document(text, record_format, record_version);
    const auto seed = field_or<std::string>(json, "seed", "0");
    Record record = new_record(find_game(games, field<std::string>(json, "game")),
                               {.options = field_or<Options>(json, "options", {}),
                                .position = field<std::string>(json, "start"),
                                .seats = seats_from_json(json),
                                .seed = read_seed(seed)},
                               frontend);
    record.started = field_or<std::string>(json, "started", "");
    record.title = field_or<std::string>(json, "title", "");
    record.opening_plies = field_or<std::size_t>(json, "opening", 0);

    if (json.contains("clocks")) {
        record.clocks = clocks_from_json(json["clocks"], record.seats.size());
    }
    if (json.contains("study")) {
        read_study({text, json}, record);
    } else {
        read_play({text, json}, record.match);
        read_extras({text, json}, record);
    }
    return record;
}

std::string cannot_open(const std::filesystem::path& path, const InputError& cause) {
    return tr("cannot open {file}: {cause}", {{"file", path.string()}, {"cause", cause.what()}});
}

Record load_record(const std::filesystem::path& path, Catalog games) {
    const std::string text = read_text_file(path, max_stored_megabytes);
    try {
        return record_from_json(text, games);
    } catch (const InputError& error) {
        throw InputError{cannot_open(path, error)};
    }
}

}  // namespace parlor::app
