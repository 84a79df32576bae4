#include "engine/checkers/pdn/game_file.hpp"

#include <algorithm>

#include "engine/checkers/game.hpp"
#include "engine/checkers/pdn/game_reader.hpp"
#include "engine/checkers/pdn/layout.hpp"
#include "engine/checkers/pdn/writer.hpp"
#include "engine/core/charset.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/endings.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::checkers::pdn {
namespace {

constexpr std::string_view unreadable_cause =
    tr_later("this part is not in the file's encoding, so it was not read");

std::optional<Outcome> outcome_of(Collection::Result result, const Position& end) {
    if (result == Collection::Result::Unknown) {
        return std::nullopt;
    }
    if (result == Collection::Result::Draw) {
        return stated_draw();
    }
    const Seat winner = result == Collection::Result::FirstWins ? Seat::First : Seat::Second;
    auto by_rules = CheckersState{end}.outcome();
    if (by_rules && by_rules->winner == winner) {
        return by_rules;
    }
    return stated_win(CheckersState{end}, winner);
}

/// Pieces never come back, and a man returns to its own first row only by taking backward.
bool may_lead_to(const Position& position, const Position& wanted) {
    const auto has_enough = [&](Side side) {
        const SquareSet home_guard = wanted.men(side) & wanted.geometry().crowning_row(other(side));
        return position.pieces(side).size() >= wanted.pieces(side).size() &&
               ((home_guard - position.men(side)).empty() || wanted.rules().men_take_backward);
    };
    return has_enough(Side::Black) && has_enough(Side::White);
}

void add_paragraph(std::string& text, std::string_view paragraph) {
    if (const std::string_view part = trimmed(paragraph); !part.empty()) {
        text.append(text.empty() ? "" : "\n").append(part) += '\n';
    }
}

std::string joined(std::string_view first, std::string_view second) {
    return fmt::format("{}{}{}", first, first.empty() || second.empty() ? "" : " ", second);
}

}  // namespace

GameFile::GameFile(std::string text, const OnProgress& on_progress, const std::stop_token& stop,
                   const RulesChoice& choice)
    : text_{std::move(text)} {
    constexpr std::size_t games_a_report = 512;
    const std::vector<std::size_t> all_unreadable = take_unreadable_parts(text_);
    std::span<const std::size_t> unreadable = all_unreadable;
    const auto take_unreadable_before = [&](std::size_t end) {
        const auto taken = unreadable.first(static_cast<std::size_t>(
            std::ranges::lower_bound(unreadable, end) - unreadable.begin()));
        unreadable = unreadable.subspan(taken.size());
        return taken.empty()
                   ? std::nullopt
                   : std::optional{Range{taken.front(), taken.back() + charset::unreadable.size()}};
    };
    GameReader reader{text_, choice};
    while (true) {
        const bool is_found = reader.read_after(end_of_game_before(size()));
        const WrittenGame& written = reader.written();
        if (stop.stop_requested()) {
            throw InputError{tr("reading was stopped")};
        }
        const std::size_t begin = is_found ? offset_of_part(written.text) : text_.size();
        if (const auto between = take_unreadable_before(begin)) {
            add_unreadable(*between);
        }
        if (!is_found) {
            break;
        }
        const auto within = take_unreadable_before(begin + written.text.size());
        add(reader, within ? std::optional{within->begin} : std::nullopt);
        if (on_progress && size() % games_a_report == 0) {
            on_progress(static_cast<double>(games_.back().text.end) /
                        static_cast<double>(text_.size()));
        }
    }
    assumed_rules_ = reader.assumed_rules();
    if (games_.empty()) {
        throw InputError{tr("there is no game in it: no tags, and no moves such as 11-15")};
    }
    if (on_progress) {
        on_progress(1);
    }
}

void GameFile::add_unreadable(Range text) {
    games_.push_back({.text = text,
                      .moves = {},
                      .start = Position::initial(),
                      .fault = std::make_unique<ParseError>(
                          ParseError{line_at(text.begin), 0, tr(unreadable_cause)})});
}

void GameFile::add_names(Entry& entry, const Header& header) {
    const Side first = header.start.rules().first_mover;
    const std::array<std::string_view, 4> listed_tags{name_of(first), name_of(other(first)),
                                                      "Event", "Date"};
    for (std::size_t i = 0; i < listed_tags.size(); ++i) {
        const auto tag = std::ranges::find(header.tags, listed_tags.at(i), &Tag::name);
        entry.names.at(i).begin = names_.size();
        if (tag != header.tags.end()) {
            names_ += tag->value;
        }
        entry.names.at(i).end = names_.size();
    }
}

void GameFile::add_doubts(const Replay& played) {
    if (!played.guessed_move.empty()) {
        doubts_.push_back(
            tr("game {game}, line {line}: the last move, {move}, fits more than one capture, and "
               "the first of them was taken",
               {{"game", size() + 1},
                {"line", line_at(offset_of_part(played.guessed_move))},
                {"move", in_quotes(played.guessed_move)}}));
    }
    if (!played.doubtful_moves.empty()) {
        doubts_.push_back(
            tr("game {game}, line {line}: {moves} was read as part of a remark, though it could "
               "be played",
               {{"game", size() + 1},
                {"line", line_at(offset_of_part(played.doubtful_moves))},
                {"moves", in_quotes(played.doubtful_moves)}}));
    }
}

void GameFile::add(const GameReader& reader, std::optional<std::size_t> unreadable) {
    const auto is_move_text = [](const Token& token) {
        return token.is_move() && !token.is_in_prose();
    };
    const WrittenGame& written = reader.written();
    const Header& header = reader.checked().header;
    const Replay& played = reader.checked().played;
    const std::size_t begin = offset_of_part(written.text);
    Entry entry{.text = {begin, begin + written.text.size()},
                .found_from = reader.found_from(),
                .moves = {moves_.size(), moves_.size() + played.main_line.size()},
                .start = header.start,
                .result = header.result,
                .is_open_ended = written.result.empty() && !written.is_too_long &&
                                 std::ranges::none_of(written.body, is_move_text),
                .dialect = written.dialect};
    add_names(entry, header);
    moves_.insert(moves_.end(), played.main_line.begin(), played.main_line.end());

    std::optional<RawParseError> error = header.flaw ? header.flaw : played.flaw;
    if (error && error->is_bad_move &&
        runs_down_columns(written, header.start, played.main_line.size())) {
        error->cause =
            tr("the moves run down the columns; write them across, in the order of play");
        error->is_bad_move = false;
    }
    if (!error && !unreadable) {
        add_doubts(played);
    }
    illegal_games_ += error && error->is_bad_move ? 1U : 0U;
    if (!header.other_game.empty()) {
        ++other_games_[header.other_game];
    }
    if (unreadable && (!error || offset_of_part(error->place) >= *unreadable)) {
        error = {std::string_view{text_}.substr(*unreadable, 0),
                 error ? error->ply : entry.moves.end - entry.moves.begin + 1,
                 tr(unreadable_cause)};
    }
    if (error) {
        entry.fault = std::make_unique<ParseError>(
            ParseError{line_at(offset_of_part(error->place)), error->ply, std::move(error->cause)});
    }
    games_.push_back(std::move(entry));
}

std::size_t GameFile::offset_of_part(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text_.data());
}

std::size_t GameFile::end_of_game_before(std::size_t game) const {
    return game == 0 ? 0 : games_.at(game - 1).text.end;
}

std::size_t GameFile::line_at(std::size_t offset) {
    const std::string_view passed = Range{counted_offset_, offset}.of(text_);
    counted_line_ += static_cast<std::size_t>(std::ranges::count(passed, '\n'));
    counted_offset_ = offset;
    return counted_line_;
}

Collection::Summary GameFile::summary(std::size_t game) const {
    const Entry& entry = games_.at(game);
    return {.first_player = entry.names[0].of(names_),
            .second_player = entry.names[1].of(names_),
            .event = entry.names[2].of(names_),
            .date = entry.names[3].of(names_),
            .result = entry.result,
            .plies = entry.moves.end - entry.moves.begin,
            .fault = entry.fault.get(),
            .rules = entry.start.rules().name,
            .points_for_win = entry.start.rules().points_for_win};
}

Transcript GameFile::transcript(std::size_t game) const {
    const Entry& entry = games_.at(game);
    if (entry.fault && entry.fault->ply == 0) {
        throw InputError{
            tr("game {game}, line {line}: {cause}",
               {{"game", game + 1}, {"line", entry.fault->line}, {"cause", entry.fault->cause}})};
    }
    WrittenGame written;
    find_game_in(entry.dialect, text_, entry.found_from, written);
    Header header = read_header(written);
    Transcript transcript{.game = &checkers::game(),
                          .start = std::make_shared<CheckersState>(entry.start),
                          .tags = std::move(header.tags)};
    MoveTree& tree = transcript.tree;
    transcript.result = outcome_of(entry.result, replay(written, entry.start, &tree).end);
    std::string& last_comment = tree.notes(tree.line_end(MoveTree::root)).comment;
    last_comment = joined(last_comment, header.other_results);
    return transcript;
}

Transcript GameFile::transcript_with_surroundings(std::size_t game) const {
    Transcript whole = transcript(game);
    const Range own = games_.at(game).text;
    std::string& first = whole.tree.notes(MoveTree::root).comment;
    first = joined(trimmed(Range{end_of_game_before(game), own.begin}.of(text_)), first);
    if (game + 1 == size()) {
        std::string& last = whole.tree.notes(whole.tree.line_end(MoveTree::root)).comment;
        last = joined(last, trimmed(Range{own.end, text_.size()}.of(text_)));
    }
    return whole;
}

std::string_view GameFile::text_of(std::size_t game) const {
    return games_.at(game).text.of(text_);
}

std::vector<Collection::Visit> GameFile::visits(const State& state) const {
    const Position wanted = position_of(state);
    std::vector<Visit> found;
    for (std::size_t game = 0; game < size(); ++game) {
        const Entry& entry = games_[game];
        if (entry.start.variant != wanted.variant || (entry.fault && entry.fault->ply == 0)) {
            continue;
        }
        Position position = entry.start;
        std::size_t next = entry.moves.begin;
        while (position != wanted && next < entry.moves.end && may_lead_to(position, wanted)) {
            position = position.after(to_route(moves_[next++]));
        }
        if (position == wanted) {
            found.push_back({game, next - entry.moves.begin,
                             next < entry.moves.end ? std::optional{moves_[next]} : std::nullopt});
        }
    }
    return found;
}

std::string GameFile::diagnosis() const {
    for (const auto& [title, count] : other_games_) {
        if (2 * count > size()) {
            return tr("This is {game}, which Parlor does not play.", {{"game", title}});
        }
    }
    // One bad game is more likely a typing error.
    if (illegal_games_ > 1 && 2 * illegal_games_ > size()) {
        return tr_plural(
            "{count} of the {total} games has an illegal move, so this may be another kind of "
            "draughts.",
            "{count} of the {total} games have an illegal move, so this may be another kind of "
            "draughts.",
            illegal_games_, {{"total", size()}});
    }
    return {};
}

std::string GameFile::opening_for(std::size_t game, std::size_t offset) const {
    const std::string_view before = std::string_view{text_}.substr(0, offset);
    const bool is_new_line = before.empty() || before.ends_with('\n');
    if (game > 0 && games_.at(game - 1).is_open_ended) {
        return is_new_line ? "*\n\n" : "\n*\n\n";
    }
    if (game < size() || before.empty() || before.ends_with("\n\n")) {
        return "";
    }
    return is_new_line ? "\n" : "\n\n";
}

TextEdit GameFile::edit_for(std::size_t game, const Transcript& transcript) const {
    const Range old = game == size() ? Range{text_.size(), text_.size()} : games_.at(game).text;
    std::string text = opening_for(game, old.begin) + write_game(transcript);
    if (game < size() && (old.end == text_.size() || text_[old.end] == '\n')) {
        text.pop_back();
    }
    return {old.begin, old.end, std::move(text)};
}

std::string GameFile::text_with(std::size_t game, const Transcript& transcript) const {
    const TextEdit edit = edit_for(game, transcript);
    return std::string{text_}.replace(edit.begin, edit.end - edit.begin, edit.text);
}

std::string GameFile::copy_of_faulty(std::size_t game) const {
    const Entry& entry = games_[game];
    return std::string{trimmed(Range{end_of_game_before(game), entry.text.end}.of(text_))} +
           (entry.is_open_ended ? "\n*" : "");
}

std::string_view GameFile::text_after_games() const {
    return std::string_view{text_}.substr(end_of_game_before(size()));
}

std::string GameFile::rewritten() const {
    std::string text;
    for (std::size_t game = 0; game < size(); ++game) {
        if (games_[game].fault) {
            add_paragraph(text, copy_of_faulty(game));
        } else {
            add_paragraph(text, Range{end_of_game_before(game), games_[game].text.begin}.of(text_));
            add_paragraph(text, write_game(transcript(game)));
        }
    }
    add_paragraph(text, text_after_games());
    return text;
}

std::string GameFile::rewritten_plain() const {
    std::string text;
    for (std::size_t game = 0; game < size(); ++game) {
        add_paragraph(text, games_[game].fault
                                ? transliterated(copy_of_faulty(game))
                                : write_plain_game(transcript_with_surroundings(game)));
    }
    if (games_.back().fault) {
        add_paragraph(text, transliterated(text_after_games()));
    }
    return text;
}

}  // namespace parlor::checkers::pdn
