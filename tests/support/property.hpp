#pragma once

#include <sstream>

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace parlor::testing {

/// Checks a RapidCheck property on the same `cases` inputs every run.
template <typename Property>
void expect_property(int cases, Property&& property) {
    rc::detail::TestParams params;
    params.seed = 1;
    params.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(std::forward<Property>(property),
                                                  rc::detail::TestMetadata{}, params);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace parlor::testing
