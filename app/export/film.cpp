#include "app/export/film.hpp"

#include <algorithm>
#include <cmath>

#include "app/export/camera.hpp"
#include "app/export/video_writer.hpp"
#include "engine/core/error.hpp"

namespace parlor::app {
namespace {

constexpr double film_rate = 30;
constexpr render::Seconds film_frame_time{1 / film_rate};
constexpr render::Seconds opening_rest{1};
constexpr render::Seconds closing_rest{2};
constexpr render::Seconds rest_after_move{0.5};
constexpr render::Seconds rest_after_roll{0.15};
/// At any speed, a position stays long enough to be seen.
constexpr render::Seconds shortest_rest{0.1};

class Filming {
public:
    Filming(const Record& record, const std::filesystem::path& path, const FilmPlan& plan,
            FfmpegWait wait)
        : match_{record.match},
          speed_{plan.speed},
          camera_{Camera::fitted_to(*record.entry, match_.state(), plan.longer_side, 2)},
          video_{path,
                 {{camera_.picture().width(), camera_.picture().height()}, film_rate},
                 std::move(wait)} {
        match_.go_to(0);
        rest(opening_rest);
    }

    void show_next_move() {
        const bool is_roll = match_.state().turn().by_chance;
        match_.go_to(match_.ply() + 1);
        const render::Seconds length = camera_.animate_last_move(match_);
        const render::Seconds step = film_frame_time * speed_;
        for (render::Seconds elapsed = step; elapsed < length; elapsed += step) {
            video_.add(camera_.shoot(match_, elapsed));
        }
        rest(std::max(shortest_rest, (is_roll ? rest_after_roll : rest_after_move) / speed_));
    }

    void finish() {
        rest(closing_rest);
        video_.finish();
    }

private:
    void rest(render::Seconds time) {
        video_.add(camera_.shoot(match_));
        for (long frames = std::lround(time / film_frame_time); frames > 1; --frames) {
            video_.repeat();
        }
    }

    Match match_;
    double speed_;
    Camera camera_;
    VideoWriter video_;
};

}  // namespace

void film(const Record& record, const std::filesystem::path& path, const FilmPlan& plan) {
    const auto check_for_stop = [&] {
        if (plan.stop.stop_requested()) {
            throw InputError{"stopped; {} was not written", path.string()};
        }
    };
    const std::size_t plies = record.match.ply();
    Filming filming{record, path, plan, {check_for_stop}};
    for (std::size_t ply = 1; ply <= plies; ++ply) {
        check_for_stop();
        filming.show_next_move();
        if (plan.on_progress) {
            plan.on_progress(static_cast<double>(ply) / static_cast<double>(plies));
        }
    }
    filming.finish();
}

}  // namespace parlor::app
