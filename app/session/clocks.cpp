#include "app/session/clocks.hpp"

#include <fmt/format.h>

namespace parlor {

std::string TimeControl::title() const {
    return fmt::format("{} min + {} s", std::chrono::floor<std::chrono::minutes>(base).count(),
                       std::chrono::floor<std::chrono::seconds>(increment).count());
}

std::string Clocks::face(Seat seat) const {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(left.at(index_of(seat))).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace parlor
