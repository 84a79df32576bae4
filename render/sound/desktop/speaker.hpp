#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "render/sound/sound.hpp"

namespace parlor::render {

/// Plays sounds, or nothing if there is no audio device. An open device costs CPU even in silence,
/// and opening one can take longer than a frame, so a thread of its own opens it on demand and
/// closes it after a quiet spell. That also picks up a device that has been plugged in or pulled.
class Speaker {
public:
    /// `volume` is from 0 to 1.
    void play(Sound sound, float volume = 1);

private:
    void serve(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any work_arrived_;
    std::vector<Sound> queue_;
    float volume_ = 1;
    std::jthread thread_;
};

}  // namespace parlor::render
