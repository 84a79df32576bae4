#include "app/puzzles/puzzle_progress.hpp"

#include "app/storage/json.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view progress_format = "parlor-puzzles";
constexpr int progress_version = 1;

Mistake mistake_from(const Json& json, const Game& game) {
    const Options options = resolve_options(game.info().options,
                                            field_or(json, "options", Options{}), Frontend::Screen);
    const StatePtr state = game.read_position(field<std::string>(json, "position"), options);
    if (state->outcome() || state->turn().by_chance) {
        throw InputError{tr("nobody has a move to choose")};
    }
    return {state, state->read_move(field<std::string>(json, "played")),
            state->read_move(field<std::string>(json, "better")),
            field_or<std::string>(json, "explanation", "")};
}

}  // namespace

void PuzzleProgress::add(const Mistake& mistake) {
    const std::string position = mistake.state->text();
    const auto is_same = [&](const Mistake& known) { return known.state->text() == position; };
    if (std::ranges::any_of(mistakes, is_same)) {
        return;
    }
    mistakes.push_back(mistake);
    if (mistakes.size() > most_mistakes) {
        solved.erase(mistakes.front().state->text());
        mistakes.erase(mistakes.begin());
    }
}

std::string to_json(const PuzzleProgress& progress) {
    Json json = new_document(progress_format, progress_version);
    json["set"] = progress.set;
    json["solved"] = progress.solved;
    json["mistakes"] = Json::array();
    for (const Mistake& mistake : progress.mistakes) {
        const State& state = *mistake.state;
        json["mistakes"].push_back({{"options", state.options()},
                                    {"position", state.text()},
                                    {"played", state.move_text(mistake.played)},
                                    {"better", state.move_text(mistake.better)},
                                    {"explanation", mistake.explanation}});
    }
    return to_text(json);
}

PuzzleProgress progress_from_json(std::string_view text, const Game& game) {
    const Json json = read_document(text, progress_format, progress_version);
    PuzzleProgress progress{.solved = field<std::set<std::string>>(json, "solved"),
                            .set = field_or<std::string>(json, "set", "")};
    for (const Json& each : field<std::vector<Json>>(json, "mistakes")) {
        try {
            progress.mistakes.push_back(mistake_from(each, game));
        } catch (const InputError& error) {
            throw InputError{
                tr("mistake {number}: {cause}",
                   {{"number", progress.mistakes.size() + 1}, {"cause", error.what()}})};
        }
    }
    return progress;
}

ProgressFile::ProgressFile(const std::filesystem::path& data_folder, const GameKind& kind)
    : file_{data_folder, "puzzles", kind}, game_{&kind.game()} {}

PuzzleProgress ProgressFile::load(const Warn& warn) const {
    PuzzleProgress progress;
    file_.load([&](std::string_view text) { progress = progress_from_json(text, *game_); }, warn);
    return progress;
}

void ProgressFile::update(const Change& change, const Warn& warn) const {
    PuzzleProgress progress;
    const auto changed = [&] {
        change(progress);
        return to_json(progress);
    };
    file_.update([&](std::string_view text) { progress = progress_from_json(text, *game_); },
                 changed, warn);
}

}  // namespace parlor::app
