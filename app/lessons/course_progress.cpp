#include "app/lessons/course_progress.hpp"

#include "app/storage/json.hpp"
#include "app/storage/shared_file.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view course_progress_format = "parlor-lesson-progress";
constexpr int course_progress_version = 1;

std::set<std::string> finished_in(StoredFile& file, const Warn& warn) {
    std::set<std::string> ids;
    const auto parse = [&](std::string_view text) {
        ids = field<std::set<std::string>>(
            read_document(text, course_progress_format, course_progress_version), "finished");
    };
    file.load(parse, warn);
    return ids;
}

}  // namespace

CourseProgress::CourseProgress(const std::filesystem::path& data_folder, const GameKind& kind)
    : path_{data_folder.empty() ? data_folder : data_folder / "lessons" / (kind.name() + ".json")} {
}

std::set<std::string> CourseProgress::finished(const Warn& warn) const {
    StoredFile file{path_};
    return finished_in(file, warn);
}

void CourseProgress::add(const std::string& id, const Warn& warn) const {
    const auto lock = wait_for_file_lock(path_);
    StoredFile file{path_};
    std::set<std::string> ids = finished_in(file, warn);
    ids.insert(id);
    Json json = new_document(course_progress_format, course_progress_version);
    json["finished"] = ids;
    file.store(to_text(json));
}

}  // namespace parlor::app
