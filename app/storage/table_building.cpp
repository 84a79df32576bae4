#include "app/storage/table_building.hpp"

#include <algorithm>

#include "app/platform/durable_file.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {

void remove_stale_tables(const TableKeeper& keeper) {
    remove_stale_temporaries(keeper.folder());
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator{keeper.folder(), absent}) {
        if (entry.is_directory(absent)) {
            remove_stale_temporaries(entry.path());
        }
    }
}

std::string rough_duration(std::chrono::seconds time) {
    const std::int64_t seconds = std::max<std::int64_t>(1, time.count());
    return seconds < 100 ? tr("{seconds} s", {{"seconds", seconds}})
                         : tr("{minutes} min", {{"minutes", (seconds + 30) / 60}});
}

std::string stage_text(const TableProgress& progress) {
    if (!progress.time_left) {
        return progress.stage;
    }
    return tr("{stage}, about {time} left",
              {{"stage", progress.stage}, {"time", rough_duration(*progress.time_left)}});
}

}  // namespace parlor::app
