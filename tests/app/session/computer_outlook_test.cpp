#include "app/session/computer_outlook.hpp"

#include <gmock/gmock.h>

#include "engine/core/text.hpp"
#include "tests/app/ui/study_driver.hpp"

namespace parlor::testing::computer_outlook_test {

using Offer = ComputerOutlook::Offer;

std::optional<Offer> offer_after(int level, std::initializer_list<double> chances,
                                 bool has_shuffled = false) {
    Record record = launch_of("checkers", {.position = "B:WK32:BK1",
                                           .seats = {ComputerSeat{.level = level}, PersonSeat{}}})
                        .record.value();
    for (const std::string_view move : words(has_shuffled ? "1-5 32-28 5-9 28-24" : "")) {
        record.match.play(move);
    }
    ComputerOutlook outlook;
    for (const double chance : chances) {
        outlook.note(record, {.move = {}, .win_chance = chance});
    }
    return outlook.offer();
}

TEST(ComputerOutlook, ResignsOnlyAtAHigherLevelAndWhenItIsSure) {
    EXPECT_EQ(offer_after(7, {0.04, 0.02, 0.01}), Offer::Resignation);
    EXPECT_EQ(offer_after(6, {0.04, 0.02, 0.01}), std::nullopt);
    EXPECT_EQ(offer_after(7, {0.04, 0.02, 0.2, 0.01}), std::nullopt);
}

TEST(ComputerOutlook, ResignsSoonerOnceTheKingsAreShuffling) {
    EXPECT_EQ(offer_after(9, {0.09, 0.09, 0.09}), std::nullopt);
    EXPECT_EQ(offer_after(9, {0.09, 0.09, 0.09}, true), Offer::Resignation);
    EXPECT_EQ(offer_after(9, {0.2, 0.2, 0.2}, true), std::nullopt);
}

TEST(ComputerOutlook, OffersNoDrawInALevelGameThatIsStillAlive) {
    EXPECT_EQ(offer_after(5, {0.5, 0.5, 0.5}), std::nullopt);
    EXPECT_EQ(offer_after(5, {0.5, 0.5, 0.5}, true), Offer::Draw);
}

TEST(ComputersOffer, EndsTheGameOnlyIfThePersonTakesIt) {
    StudyDriver driver{
        launch_of("checkers", {.position = "B:WK32,K28:BK1,K5,K2,K3,K4", .level = 7, .seed = 1})};
    for (const auto& [from, to] : {std::pair{1, 6}, {2, 7}, {3, 8}}) {
        EXPECT_FALSE(driver.shows("accept_offer"));
        driver.step(from, to);
        ASSERT_TRUE(driver.pass_until([&] { return driver.board().scene().may_move; }));
    }
    EXPECT_FALSE(driver.match().outcome());
    EXPECT_EQ(driver.toast(), "The computer offers to resign. Accept, or move to play on.");
    driver.click_on("accept_offer");
    EXPECT_EQ(driver.match().outcome().value().winner, Seat::First);
    EXPECT_EQ(driver.match().outcome()->code, "resignation");
}

TEST(ComputersOffer, OfADrawComesInADeadEndingAndIsInTheMenuToo) {
    StudyDriver driver{launch_of("checkers", {.position = "B:WK32:BK1", .level = 2, .seed = 1})};
    for (const auto& [from, to] : {std::pair{1, 5}, {5, 9}, {9, 6}, {6, 1}, {1, 5}}) {
        EXPECT_FALSE(driver.shows("accept_offer"));
        driver.step(from, to);
        ASSERT_TRUE(driver.pass_until([&] { return driver.board().scene().may_move; }));
    }
    EXPECT_TRUE(driver.draws_text("The computer offers a draw."));
    driver.choose_in_menu("accept_offer");
    EXPECT_EQ(driver.match().outcome().value().code, "agreement");
}

}  // namespace parlor::testing::computer_outlook_test
