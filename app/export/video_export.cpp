#include "app/export/video_export.hpp"

#include <algorithm>
#include <cmath>

#include "app/export/video_writer.hpp"
#include "engine/core/error.hpp"
#include "render/offscreen/offscreen_renderer.hpp"

namespace parlor::app {
namespace {

constexpr double video_frame_rate = 30;
constexpr render::Seconds video_frame_time{1 / video_frame_rate};
constexpr render::Seconds opening_pause{1};
constexpr render::Seconds closing_pause{2};
constexpr render::Seconds pause_after_move{0.5};
constexpr render::Seconds pause_after_roll{0.15};
/// At any speed, a position stays long enough to be seen.
constexpr render::Seconds shortest_pause{0.1};

class MatchAnimator {
public:
    MatchAnimator(const Record& record, const std::filesystem::path& path, const VideoPlan& plan,
                  FfmpegWait wait)
        : match_{record.match},
          speed_{plan.speed},
          renderer_{render::OffscreenRenderer::fitted_to(record.entry->view_factory()(), match_,
                                                         plan.longer_side, 2)},
          video_{path,
                 {{renderer_.picture().width(), renderer_.picture().height()}, video_frame_rate},
                 std::move(wait)} {
        match_.go_to(0);
        hold(opening_pause);
    }

    void add_next_move() {
        const bool is_roll = match_.state().turn().by_chance;
        match_.go_to(match_.ply() + 1);
        const render::Seconds length = renderer_.animate_last_move(match_);
        const render::Seconds step = video_frame_time * speed_;
        for (render::Seconds elapsed = step; elapsed < length; elapsed += step) {
            video_.add(renderer_.draw(match_, elapsed));
        }
        hold(std::max(shortest_pause, (is_roll ? pause_after_roll : pause_after_move) / speed_));
    }

    void finish() {
        hold(closing_pause);
        video_.finish();
    }

private:
    void hold(render::Seconds time) {
        video_.add(renderer_.draw(match_));
        for (long frames = std::lround(time / video_frame_time); frames > 1; --frames) {
            video_.repeat();
        }
    }

    Match match_;
    double speed_;
    render::OffscreenRenderer renderer_;
    VideoWriter video_;
};

}  // namespace

void export_video(const Record& record, const std::filesystem::path& path, const VideoPlan& plan) {
    const auto check_for_stop = [&] {
        if (plan.stop.stop_requested()) {
            throw InputError{tr("stopped; {file} was not written", {{"file", path.string()}})};
        }
    };
    const std::size_t plies = record.match.ply();
    MatchAnimator animator{record, path, plan, {check_for_stop}};
    for (std::size_t ply = 1; ply <= plies; ++ply) {
        check_for_stop();
        animator.add_next_move();
        if (plan.on_progress) {
            plan.on_progress(static_cast<double>(ply) / static_cast<double>(plies));
        }
    }
    animator.finish();
}

}  // namespace parlor::app
