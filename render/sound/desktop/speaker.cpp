#include "render/sound/desktop/speaker.hpp"

#include <chrono>
#include <map>
#include <optional>
#include <utility>

#include <SDL_mixer.h>

#include "render/canvas/sdl.hpp"

namespace parlor::render {
namespace {

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*code*/,
                       const char* /*format*/, ...) {}

/// With no sound card, ALSA prints a screenful of errors. Having none is normal here.
void silence_alsa_errors() {
    static const SdlPtr<void, SDL_UnloadObject> alsa{SDL_LoadObject("libasound.so.2")};
    void* const setter = alsa ? SDL_LoadFunction(alsa.get(), "snd_lib_error_set_handler") : nullptr;
    if (setter != nullptr) {
        reinterpret_cast<int (*)(decltype(&ignore_alsa_error))>(setter)(ignore_alsa_error);
    }
}

/// The audio device, for as long as this lives, if it can be had.
class Mixer {
public:
    Mixer() {
        constexpr int buffer_samples = 512;
        silence_alsa_errors();
        is_started_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        // No changes of format are allowed, so SDL converts to whatever the device wants.
        is_open_ = is_started_ && Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 1, buffer_samples,
                                                      nullptr, 0) == 0;
    }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    ~Mixer() {
        clips_.clear();
        if (is_open_) {
            Mix_CloseAudio();
        }
        if (is_started_) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    void play(Sound sound, float volume) {
        if (!is_open_) {
            return;
        }
        Clip& clip = clips_[sound];
        if (!clip.chunk) {
            clip.samples = synthesize(sound, sample_rate);
            clip.chunk.reset(
                Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(clip.samples.data()),
                                  static_cast<Uint32>(clip.samples.size() * sizeof(float))));
        }
        Mix_VolumeChunk(clip.chunk.get(), static_cast<int>(amplitude_at(volume) * MIX_MAX_VOLUME));
        Mix_PlayChannel(-1, clip.chunk.get(), 0);
    }

private:
    struct Clip {
        std::vector<float> samples;
        SdlPtr<Mix_Chunk, Mix_FreeChunk> chunk;
    };

    bool is_started_ = false;
    bool is_open_ = false;
    std::map<Sound, Clip> clips_;
};

}  // namespace

void Speaker::play(Sound sound, float volume) {
    const std::scoped_lock lock{mutex_};
    queue_.push_back(sound);
    volume_ = volume;
    work_arrived_.notify_one();
    if (!thread_.joinable()) {
        thread_ = std::jthread{[this](const std::stop_token& stop) { serve(stop); }};
    }
}

void Speaker::serve(const std::stop_token& stop) {
    // Longer than any sound.
    constexpr std::chrono::seconds idle_timeout{3};
    const auto has_work = [this] { return !queue_.empty(); };
    std::optional<Mixer> mixer;
    while (!stop.stop_requested()) {
        std::unique_lock lock{mutex_};
        if (mixer) {
            work_arrived_.wait_for(lock, stop, idle_timeout, has_work);
        } else {
            work_arrived_.wait(lock, stop, has_work);
        }
        const std::vector<Sound> sounds = std::exchange(queue_, {});
        const float volume = volume_;
        lock.unlock();

        if (sounds.empty()) {
            mixer.reset();
        } else if (!mixer) {
            mixer.emplace();
        }
        for (const Sound sound : sounds) {
            mixer->play(sound, volume);
        }
    }
    mixer.reset();
    // SDL keeps an error buffer for each thread, and frees only those of the threads that it made.
    SDL_TLSCleanup();
}

}  // namespace parlor::render
