#include "render/sound/desktop/speaker.hpp"

#include <algorithm>

#include <SDL.h>
#include <gtest/gtest.h>

#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/wait.hpp"

namespace parlor::testing {
namespace {

/// SDL's "disk" driver, whose audio device is a file that gets the samples.
class RecordedDevice {
public:
    RecordedDevice() {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
        SDL_setenv("SDL_DISKAUDIOFILE", file_.c_str(), 1);
    }
    RecordedDevice(const RecordedDevice&) = delete;
    RecordedDevice& operator=(const RecordedDevice&) = delete;
    ~RecordedDevice() { SDL_Quit(); }

    [[nodiscard]] bool is_open() const {
        for (const auto& descriptor : std::filesystem::directory_iterator{"/proc/self/fd"}) {
            if (std::error_code closed; std::filesystem::equivalent(descriptor, file_, closed)) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] std::vector<float> samples() const {
        const std::string bytes = contents_of(file_);
        std::vector<float> samples(bytes.size() / sizeof(float));
        std::copy_n(bytes.data(), samples.size() * sizeof(float),
                    reinterpret_cast<char*>(samples.data()));
        return samples;
    }

private:
    TemporaryFolder folder_;
    std::filesystem::path file_ = folder_ / "samples";
};

float peak_of(const std::vector<float>& samples) {
    return samples.empty() ? 0 : std::ranges::max(samples);
}

TEST(Speaker, OpensTheDeviceForASoundAndClosesItWhenAllIsQuiet) {
    const RecordedDevice device;
    Speaker speaker;
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
    speaker.play(Sound::Move, 0.5F);
    ASSERT_TRUE(wait_until([&] { return peak_of(device.samples()) > 0; }));
    ASSERT_TRUE(wait_until([&] { return !device.is_open(); }));
    // Half the loudness is a quarter of the amplitude.
    EXPECT_NEAR(peak_of(device.samples()), peak_of(synthesize(Sound::Move, 44100)) / 4, 0.001);
}

TEST(Speaker, ClosesTheDeviceWhenItGoes) {
    const RecordedDevice device;
    {
        Speaker speaker;
        // Sound after sound, so that no quiet spell can close the device first.
        ASSERT_TRUE(wait_until([&] {
            speaker.play(Sound::Win);
            return device.is_open();
        }));
    }
    EXPECT_FALSE(device.is_open());
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
}

}  // namespace
}  // namespace parlor::testing
