#include "engine/search/small_list.hpp"

#include <gmock/gmock.h>

namespace parlor {
namespace {

TEST(SmallList, KeepsItsItemsWhenItGrowsAndACopyIsIndependent) {
    SmallList<int, 2> list;
    for (int item = 0; item < 5; ++item) {
        list.push_back(item);
    }
    SmallList<int, 2> copy = list;
    list[0] = 9;
    EXPECT_THAT(std::vector(copy.begin(), copy.end()), ::testing::ElementsAre(0, 1, 2, 3, 4));
    copy.clear();
    copy.push_back(7);
    list = copy;
    EXPECT_THAT(std::vector(list.begin(), list.end()), ::testing::ElementsAre(7));
}

}  // namespace
}  // namespace parlor
