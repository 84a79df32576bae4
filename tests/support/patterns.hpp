#pragma once

#include <regex>
#include <string>

#include <gmock/gmock.h>

namespace parlor::testing {

/// Matches a text that contains a regular expression. GoogleMock's own know little syntax on
/// Windows.
inline auto has_pattern(const char* pattern) {
    return ::testing::ResultOf(
        std::string{"the search for "} + pattern,
        [expression = std::regex{pattern}](const std::string& text) {
            return std::regex_search(text, expression);
        },
        true);
}

}  // namespace parlor::testing
