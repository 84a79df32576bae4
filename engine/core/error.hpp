#pragma once

#include <concepts>
#include <stdexcept>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "engine/core/translation.hpp"

namespace parlor {

/// Something a user typed, or a file they gave, is wrong. The message is written for that user and
/// names the cause. Whatever throws it has changed nothing.
class InputError : public std::runtime_error {
public:
    /// Takes a finished message, such as `tr` gives. It is a template so that a string literal
    /// still goes to the other constructor.
    template <std::same_as<std::string> Message>
    explicit InputError(const Message& message) : std::runtime_error{message} {}

    template <typename... Args>
    explicit InputError(fmt::format_string<Args...> message, Args&&... args)
        : std::runtime_error{fmt::format(message, std::forward<Args>(args)...)} {}
};

}  // namespace parlor
