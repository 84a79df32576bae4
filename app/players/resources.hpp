#pragma once

namespace parlor::app {

/// How much of the machine the person lets the Maximum level use.
struct Resources {
    static constexpr int most_threads = 64;

    /// With 0, it uses all of them.
    int cores = 0;
    int megabytes = 256;

    /// The largest power of two within half of this machine's memory.
    [[nodiscard]] static int most_megabytes();
    /// All of this machine's cores, up to `most_threads`.
    [[nodiscard]] static int most_cores();

    /// The same, with no more than this machine has. Settings may come from a larger one.
    [[nodiscard]] Resources on_this_machine() const;

    [[nodiscard]] int threads() const { return cores > 0 ? cores : most_cores(); }
    bool operator==(const Resources&) const = default;
};

}  // namespace parlor::app
