#include <gmock/gmock.h>

#include "engine/checkers/game.hpp"
#include "engine/core/endings.hpp"
#include "tests/engine/bracketed_language.hpp"

namespace parlor {
namespace {

TEST(Outcome, KeepsItsEnglishAndIsShownTranslated) {
    const testing::BracketedLanguage language;
    Outcome outcome = loss_by_resignation(*checkers::game().start({}), Seat::First);
    EXPECT_EQ(outcome, (Outcome{Seat::Second, "Black resigned."}));
    EXPECT_EQ(outcome.code, reason_code::resignation);
    EXPECT_EQ(reason_text(outcome), "[[Black] resigned.]");

    auto& [winner, reason] = outcome;
    reason = "Black went home.";
    EXPECT_EQ(winner, Seat::Second);
    EXPECT_EQ(reason_text(outcome), "Black went home.");
}

TEST(Outcome, IsRestoredFromItsSentenceAlone) {
    const testing::BracketedLanguage language;
    const Game& game = checkers::game();
    const StatePtr end = game.read_position("B:W18:B", {});
    for (const Outcome& outcome :
         {loss_by_resignation(*end, Seat::Second), loss_on_time(*end, Seat::First),
          loss_by_forfeit(*end, Seat::Second, "has quit"), draw_by_agreement(),
          draw_by_repetition(3), draw_by_no_progress(game.info().draws), stated_draw(),
          stated_win(*end, Seat::First), end->outcome().value()}) {
        const Outcome restored = restore_outcome(game, *end, {outcome.winner, outcome.reason});
        EXPECT_EQ(restored, outcome);
        EXPECT_EQ(restored.code, outcome.code);
        EXPECT_EQ(reason_text(restored), reason_text(outcome));
        EXPECT_THAT(reason_text(restored), ::testing::StartsWith("["));
    }
}

TEST(Outcome, IsRestoredFromItsCodeAndOtherwiseKept) {
    const Game& game = checkers::game();
    const StatePtr end = game.start({});
    EXPECT_EQ(restore_outcome(game, *end, {Seat::First, "Flag fell.", "time"}).reason,
              "White ran out of time.");
    for (const char* const code : {"", "flood"}) {
        const Outcome kept = restore_outcome(game, *end, {Seat::First, "Rain.", code});
        EXPECT_EQ(kept.code, code);
        EXPECT_EQ(reason_text(kept), "Rain.");
    }
}

}  // namespace
}  // namespace parlor
