#include "app/tools/bench/frame_bench.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>

#include "app/ui/shell/main_window.hpp"

namespace parlor::app {

FrameTimes bench_frames(Catalog games, const CatalogEntry& entry, const Options& options) {
    constexpr render::Seconds long_enough{25};
    constexpr render::Seconds late{1.5 / 60};

    Record record = new_record(entry, {.options = options, .level = max_level, .seed = 1});
    record.seats.front() = record.seats.back();
    // The game is saved as usual, since that is part of the work, but not among the user's own.
    const auto scratch = std::filesystem::temp_directory_path() /
                         fmt::format("parlor-bench-{:08x}", std::random_device{}());
    FrameTimes times;
    std::vector<double> costs;
    {
        ui::MainWindow window{
            games, {.record = std::move(record), .mute = true}, {scratch, scratch, {}, {}}};
        ui::Shell& shell = window.shell();
        std::optional<render::Seconds> previous;
        window.run([&](render::Seconds began, render::Seconds took) {
            if (previous) {
                costs.push_back(took.count() * 1000);
                times.dropped += began - *previous > late ? 1U : 0U;
            }
            previous =
                shell.screens().top().board().is_animating() ? std::optional{began} : std::nullopt;
            if (began >= long_enough || shell.screens().game().session().match().outcome()) {
                shell.quit();
            }
        });
        times.size = shell.size();
    }
    std::filesystem::remove_all(scratch);

    std::ranges::sort(costs);
    times.frames = costs.size();
    if (!costs.empty()) {
        times.median_ms = costs[costs.size() / 2];
        times.p99_ms = costs[costs.size() * 99 / 100];
        times.worst_ms = costs.back();
    }
    return times;
}

}  // namespace parlor::app
