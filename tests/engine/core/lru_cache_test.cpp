#include "engine/core/lru_cache.hpp"

#include <gmock/gmock.h>

namespace parlor::lru_cache_test {

struct Sized {
    std::size_t size;

    [[nodiscard]] std::size_t bytes() const { return size; }
};

TEST(LruCache, DropsWhatWasUsedLongestAgoToStayWithinItsSize) {
    LruCache<Sized> cache{30};
    std::vector<std::uint64_t> made;
    const auto get = [&](std::uint64_t key, std::size_t size = 10) {
        return cache.get(key, [&] {
            made.push_back(key);
            return Sized{size};
        });
    };
    for (const std::uint64_t key : {1U, 2U, 3U, 1U, 4U, 1U, 3U, 2U}) {
        get(key);
        EXPECT_LE(cache.bytes(), 30U);
    }
    EXPECT_THAT(made, ::testing::ElementsAre(1, 2, 3, 4, 2));

    const auto large = get(5, 100);
    get(6);
    EXPECT_EQ(cache.bytes(), 10U);
    EXPECT_EQ(large->size, 100U);
}

}  // namespace parlor::lru_cache_test
