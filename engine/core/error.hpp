#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace parlor {

/// Something a user typed, or a file they gave, is wrong. The message is written for that user and
/// names the cause. Whatever throws it has changed nothing.
class InputError : public std::runtime_error {
public:
    template <typename... Args>
    explicit InputError(fmt::format_string<Args...> message, Args&&... args)
        : std::runtime_error{fmt::format(message, std::forward<Args>(args)...)} {}
};

}  // namespace parlor
