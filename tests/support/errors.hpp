#pragma once

#include <string>

#include "engine/core/error.hpp"

namespace parlor::testing {

/// The message of the InputError that `action` throws, or "(accepted)".
template <typename Action>
std::string error_of(const Action& action) {
    try {
        static_cast<void>(action());
    } catch (const InputError& error) {
        return error.what();
    }
    return "(accepted)";
}

}  // namespace parlor::testing
