#include "app/storage/drill_file.hpp"

#include "app/storage/json.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view drill_format = "parlor-drill";
constexpr int drill_version = 1;

std::int64_t drill_count(const Json& object, const char* name, std::int64_t most) {
    const auto count = field<double>(object, name);
    if (count < 0 || count > static_cast<double>(most)) {
        throw InputError{tr("\"{field}\" is out of range", {{"field", name}})};
    }
    return static_cast<std::int64_t>(count);
}

DrillProgress drill_from_json(std::string_view text) {
    constexpr std::int64_t most_answers = std::int64_t{1} << 50;
    const Json json = read_document(text, drill_format, drill_version);
    DrillProgress progress{.answers = drill_count(json, "answers", most_answers)};
    for (const Json& each : field<std::vector<Json>>(json, "positions")) {
        progress.positions[field<std::string>(each, "position")] = {
            static_cast<int>(drill_count(each, "streak", DrillProgress::longest_streak)),
            drill_count(each, "due", most_answers)};
    }
    return progress;
}

std::string drill_to_json(const DrillProgress& progress) {
    Json json = new_document(drill_format, drill_version);
    json["answers"] = progress.answers;
    json["positions"] = Json::array();
    for (const auto& [text, known] : progress.positions) {
        json["positions"].push_back(
            {{"position", text}, {"streak", known.streak}, {"due", known.due}});
    }
    return to_text(json);
}

}  // namespace

DrillFile::DrillFile(const std::filesystem::path& data_folder, const GameKind& kind)
    : file_{data_folder, "drills", kind} {}

DrillProgress DrillFile::load(const Warn& warn) const {
    DrillProgress progress;
    file_.load([&](std::string_view text) { progress = drill_from_json(text); }, warn);
    return progress;
}

void DrillFile::record(const std::string& position, bool was_right, const Warn& warn) const {
    DrillProgress progress;
    const auto with_answer = [&] {
        progress.record(position, was_right);
        return drill_to_json(progress);
    };
    file_.update([&](std::string_view text) { progress = drill_from_json(text); }, with_answer,
                 warn);
}

}  // namespace parlor::app
