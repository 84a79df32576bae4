#include "app/players/resources.hpp"

#include <algorithm>
#include <bit>

#include "app/platform/memory.hpp"
#include "engine/core/parallel.hpp"

namespace parlor::app {

int Resources::most_megabytes() {
    constexpr std::int64_t largest_useful = 1U << 16U;
    const std::int64_t half =
        std::clamp<std::int64_t>(installed_megabytes() / 2, Resources{}.megabytes, largest_useful);
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(half)));
}

int Resources::most_cores() {
    return std::min(core_count(), most_threads);
}

Resources Resources::on_this_machine() const {
    return {std::min(threads(), most_cores()), std::clamp(megabytes, 1, most_megabytes())};
}

}  // namespace parlor::app
