#include "app/lessons/course_progress.hpp"

#include "app/storage/json.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view course_progress_format = "parlor-lesson-progress";
constexpr int course_progress_version = 1;

std::set<std::string> finished_in(std::string_view text) {
    return field<std::set<std::string>>(
        read_document(text, course_progress_format, course_progress_version), "finished");
}

}  // namespace

CourseProgress::CourseProgress(const std::filesystem::path& data_folder, const GameKind& kind)
    : file_{data_folder, "lessons", kind} {}

std::set<std::string> CourseProgress::finished(const Warn& warn) const {
    std::set<std::string> ids;
    file_.load([&](std::string_view text) { ids = finished_in(text); }, warn);
    return ids;
}

void CourseProgress::add(const std::string& id, const Warn& warn) const {
    std::set<std::string> ids;
    const auto with_id = [&] {
        ids.insert(id);
        Json json = new_document(course_progress_format, course_progress_version);
        json["finished"] = ids;
        return to_text(json);
    };
    file_.update([&](std::string_view text) { ids = finished_in(text); }, with_id, warn);
}

}  // namespace parlor::app
