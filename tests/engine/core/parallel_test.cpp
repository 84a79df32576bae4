#include "engine/core/parallel.hpp"

#include <atomic>
#include <stdexcept>
#include <thread>
#include <vector>

#include <gmock/gmock.h>

namespace parlor {
namespace {

TEST(ParallelFor, DoesEachTaskOnceAndReportsOnTheCallingThread) {
    std::vector<int> calls(1'000);
    std::vector<std::thread::id> reporters;
    const ParallelFor loop{.threads = 4, .on_progress = [&](double /*done*/) {
                               reporters.push_back(std::this_thread::get_id());
                           }};
    loop.run(calls.size(), [&](std::size_t index) { ++calls[index]; });
    EXPECT_THAT(calls, ::testing::Each(1));
    EXPECT_THAT(reporters, ::testing::Each(std::this_thread::get_id()));
}

TEST(ParallelFor, ReportsAPartWithinItsFractions) {
    std::vector<double> fractions;
    const ParallelFor loop{.on_progress = [&](double done) { fractions.push_back(done); }};
    loop.part(0.5, 1).run(2, [](std::size_t /*index*/) {});
    EXPECT_THAT(fractions, ::testing::ElementsAre(0.5, 0.75));
}

TEST(ParallelFor, ThrowsWhenItIsStopped) {
    std::stop_source source;
    int calls = 0;
    const auto task = [&](std::size_t /*index*/) {
        ++calls;
        source.request_stop();
    };
    const ParallelFor loop{.stop = source.get_token()};
    EXPECT_THROW(loop.run(5, task), Stopped);
    EXPECT_EQ(calls, 1);
}

TEST(RunOnThreads, StopsTheOthersAndPassesOnTheFirstException) {
    std::atomic<int> started = 0;
    const auto work = [&](const std::stop_token& stop) {
        if (++started == 3) {
            throw std::domain_error{"first"};
        }
        while (!stop.stop_requested()) {
            std::this_thread::yield();
        }
        throw std::range_error{"later"};
    };
    EXPECT_THROW(run_on_threads(3, {}, work), std::domain_error);
}

}  // namespace
}  // namespace parlor
