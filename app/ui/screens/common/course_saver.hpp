#pragma once

#include <set>
#include <string>
#include <utility>

#include "app/lessons/course_progress.hpp"
#include "app/storage/io_queue.hpp"

namespace parlor::app::ui {

/// Reads the progress in lessons and endings, and adds to it in the background.
class CourseSaver {
public:
    CourseSaver(IoQueue& io, CourseProgress progress) : io_{io}, progress_{std::move(progress)} {}

    /// Waits for what is still being written.
    [[nodiscard]] std::set<std::string> finished(const Warn& warn) const {
        io_.finish();
        return progress_.finished(warn);
    }

    void add(const std::string& id) const {
        io_.add("", [progress = progress_, id] {
            std::string warning;
            progress.add(id, [&](const std::string& message) { warning = message; });
            return warning;
        });
    }

private:
    IoQueue& io_;
    CourseProgress progress_;
};

}  // namespace parlor::app::ui
