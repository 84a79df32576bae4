#pragma once

#include <string>
#include <vector>

namespace parlor::app {

/// A list that ends in a null pointer, as a new program is given its arguments. It points into
/// `strings`, which must outlive it.
[[nodiscard]] inline std::vector<char*> pointers_to(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& each : strings) {
        pointers.push_back(each.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace parlor::app
