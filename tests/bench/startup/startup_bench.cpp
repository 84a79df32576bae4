// Compares Parlor's start-up time, memory and idle CPU with other board games, in one run on one
// virtual display. The others come from Debian: apt-get install sgt-puzzles kcheckers iagno.
// Any arguments are more programs, such as another build of Parlor.

#include <algorithm>
#include <set>
#include <span>

#include <fmt/format.h>

#include "tests/support/process.hpp"

// Last, because its macros take common names.
// clang-format off
#include <X11/Xlib.h>
#include <X11/Xutil.h>
// clang-format on

namespace parlor::testing {
namespace {

using Clock = std::chrono::steady_clock;

struct Sample {
    double first_frame_ms = 0;
    double resident_mb = 0;
    double idle_cpu_ms = 0;
};

/// Waits for a window of some size to appear, and returns a line across its middle.
XRectangle wait_for_window(Display* display, Process& program) {
    XRectangle line{};
    wait_until([&] {
        for (XEvent event; line.width == 0 && XPending(display) > 0;) {
            XNextEvent(display, &event);
            XWindowAttributes window;
            if (event.type == MapNotify &&
                XGetWindowAttributes(display, event.xmap.window, &window) != 0 &&
                window.width > 100) {
                line = {static_cast<short>(window.x),
                        static_cast<short>(window.y + window.height * 6 / 11),
                        static_cast<unsigned short>(window.width), 1};
            }
        }
        return line.width > 0 || program.has_ended();
    });
    if (line.width == 0) {
        throw std::runtime_error{"no window appeared: " + program.errors()};
    }
    return line;
}

/// A blank window has one colour along the line, or two with a border.
bool shows_a_picture(Display* display, const XRectangle& line) {
    XImage* const image = XGetImage(display, DefaultRootWindow(display), line.x, line.y, line.width,
                                    1, AllPlanes, ZPixmap);
    std::set<unsigned long> colours;
    for (int x = 0; x < line.width; ++x) {
        colours.insert(XGetPixel(image, x, 0));
    }
    XDestroyImage(image);
    return colours.size() > 2;
}

double resident_megabytes(pid_t id) {
    const std::string sizes = contents_of(fmt::format("/proc/{}/statm", id));
    return static_cast<double>(to_integer(words(sizes).at(1)).value() * sysconf(_SC_PAGESIZE)) /
           (1 << 20);
}

double cpu_milliseconds(pid_t id) {
    clockid_t clock = 0;
    timespec used{};
    clock_getcpuclockid(id, &clock);
    clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

Sample measure(const std::string& path, const VirtualDisplay& server, const TemporaryFolder& home,
               std::chrono::seconds idle) {
    const std::unique_ptr<Display, decltype(&XCloseDisplay)> display{
        XOpenDisplay(server.name().c_str()), XCloseDisplay};
    XSelectInput(display.get(), DefaultRootWindow(display.get()), SubstructureNotifyMask);
    XSync(display.get(), False);

    Sample sample;
    const auto start = Clock::now();
    Process program{{path},
                    {{"DISPLAY=" + server.name(), "HOME=" + home.path().string(), "XDG_DATA_HOME",
                      "XDG_CONFIG_HOME", "WAYLAND_DISPLAY", "NO_AT_BRIDGE=1",
                      "DBUS_SESSION_BUS_ADDRESS=disabled:"}}};
    const XRectangle line = wait_for_window(display.get(), program);
    wait_until([&] { return shows_a_picture(display.get(), line); });
    sample.first_frame_ms = std::chrono::duration<double, std::milli>{Clock::now() - start}.count();

    std::this_thread::sleep_for(std::chrono::milliseconds{400});
    sample.resident_mb = resident_megabytes(program.id());
    const double before = cpu_milliseconds(program.id());
    std::this_thread::sleep_for(idle);
    sample.idle_cpu_ms = cpu_milliseconds(program.id()) - before;
    return sample;
}

double median_of(std::vector<Sample> samples, double Sample::* figure) {
    std::ranges::sort(samples, {}, figure);
    return samples[samples.size() / 2].*figure;
}

void compare(std::span<char*> more_programs) {
    constexpr int rounds = 7;
    std::vector<std::string> programs{PARLOR_PROGRAM, "/usr/games/sgt-pegs", "/usr/games/kcheckers",
                                      "/usr/games/iagno"};
    std::erase_if(programs, [](const std::string& path) { return !std::filesystem::exists(path); });
    programs.insert(programs.end(), more_programs.begin(), more_programs.end());
    const VirtualDisplay server;
    const TemporaryFolder home;

    // The programs take turns, so that a change in the machine's load touches all alike. The first
    // round warms the caches, and is the one that measures idling.
    std::vector<std::vector<Sample>> samples(programs.size());
    for (int round = 0; round <= rounds; ++round) {
        for (std::size_t i = 0; i < programs.size(); ++i) {
            samples[i].push_back(
                measure(programs[i], server, home, std::chrono::seconds{round == 0 ? 2 : 0}));
        }
    }

    fmt::print("{:<12}{:>16}{:>9}{:>16}{:>9}{:>20}\n", "", "first frame, ms", "ratio",
               "resident, MB", "ratio", "CPU in 2 idle s, ms");
    Sample ours;
    for (std::size_t i = 0; i < programs.size(); ++i) {
        const std::vector<Sample> warm{samples[i].begin() + 1, samples[i].end()};
        const Sample typical{median_of(warm, &Sample::first_frame_ms),
                             median_of(warm, &Sample::resident_mb), samples[i].front().idle_cpu_ms};
        ours = i == 0 ? typical : ours;
        fmt::print("{:<12}{:>16.1f}{:>9.2f}{:>16.1f}{:>9.2f}{:>20.2f}\n",
                   std::filesystem::path{programs[i]}.filename().string(), typical.first_frame_ms,
                   ours.first_frame_ms / typical.first_frame_ms, typical.resident_mb,
                   ours.resident_mb / typical.resident_mb, typical.idle_cpu_ms);
    }
    fmt::print("Medians of {} starts. A ratio is Parlor's figure over that program's.\n", rounds);
}

}  // namespace
}  // namespace parlor::testing

int main(int argc, char** argv) {
    try {
        parlor::testing::compare({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
