// Reads the lessons that come with Parlor, and checks what they claim.

#include <cstdlib>
#include <map>

#include <gmock/gmock.h>

#include "app/catalog/catalog.hpp"
#include "app/lessons/course_file.hpp"
#include "app/lessons/course_progress.hpp"
#include "app/lessons/outlook.hpp"
#include "app/platform/files.hpp"
#include "engine/checkers/prover.hpp"
#include "engine/checkers/tables/tables.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/samples.hpp"

namespace parlor::testing::course_test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Claim = LessonStep::Claim;
using MoveTexts = std::set<std::string>;

GameKind english() {
    return GameKind{catalog().front()};
}

/// What a move is proved to bring its mover, and after how many more plies.
Proof proof_of(const GameKind& kind, const State& state, Move move) {
    const Seat mover = state.turn().seat;
    const StatePtr next = state.after(move);
    if (const auto outcome = next->outcome()) {
        const Verdict decided = outcome->winner == mover ? Verdict::Win : Verdict::Loss;
        return {outcome->winner ? decided : Verdict::Draw, move, 0};
    }
    const Proof proof =
        kind.game().solver()->solve(*next, {.limits = {.nodes = 5'000'000}}).value();
    return {next->turn().seat == mover ? proof.verdict : opposite(proof.verdict), move,
            proof.plies};
}

/// The higher the better, by the measure of the step's claim.
double merit_of(const GameKind& kind, const LessonStep& step, Move move) {
    if (step.claim == Claim::Legal) {
        return 1;
    }
    if (step.claim == Claim::Best) {
        return kind.entry()
            .make_analyst()
            ->compare({kind.game(), step.start}, move, 50, {})
            .played.win_chance;
    }
    const Proof proof = proof_of(kind, *step.start, move);
    if (proof.verdict < (step.claim == Claim::Hold ? Verdict::Draw : Verdict::Win)) {
        return 0;
    }
    return step.claim == Claim::Quickest ? 1 / (1 + static_cast<double>(proof.plies.value())) : 1;
}

MoveTexts moves_that_fit_claim(const GameKind& kind, const LessonStep& step) {
    std::map<double, MoveTexts> by_merit{{0, {}}};
    for (const Move move : step.start->legal_moves()) {
        if (const double merit = merit_of(kind, step, move); merit > 0) {
            by_merit[merit].insert(step.start->move_text(move));
        }
    }
    return by_merit.rbegin()->second;
}

void expect_claims_hold(const GameKind& kind, const LessonStep& step) {
    SCOPED_TRACE(kind.name() + ": " + step.text);
    if (step.leaves) {
        EXPECT_EQ(step.start->after(step.answers.front())->text(), step.leaves->text());
    }
    if (step.claim != Claim::Asked) {
        MoveTexts answers;
        for (const Move move : step.answers) {
            answers.insert(step.start->move_text(move));
        }
        EXPECT_EQ(answers, moves_that_fit_claim(kind, step));
    }
}

TEST(Courses, EveryKindOfGameHasLessonsWhoseClaimsHold) {
    EXPECT_GE(built_in_course(english()).lessons.size(), 20U);
    for (const CatalogEntry& entry : catalog()) {
        for (const GameKind& kind : GameKind::all_of(entry)) {
            const Course course = built_in_course(kind);
            EXPECT_GE(course.lessons.size(), 3U) << kind.name();
            for (const Lesson& lesson : course.lessons) {
                for (const LessonStep& step : lesson.steps) {
                    expect_claims_hold(kind, step);
                }
            }
        }
    }
}

TEST(Courses, TheBuiltInTablesBearOutTheSmallEndings) {
    int proved = 0;
    for (const Ending& ending : built_in_course(english()).endings) {
        if (const auto proof =
                english().game().solver()->solve(*ending.start, {.limits = {.nodes = 1000}})) {
            EXPECT_EQ(proof->verdict, ending.goal) << ending.id;
            ++proved;
        }
    }
    EXPECT_GE(proved, 2);
}

TEST(Courses, BuiltTablesBearOutEveryEnding) {
    const char* const folder = std::getenv("PARLOR_TABLES");
    if (folder == nullptr) {
        GTEST_SKIP() << "PARLOR_TABLES names no folder of built tables";
    }
    const checkers::Prover prover{
        std::make_shared<checkers::EndgameTables>(checkers::TableLocation{folder})};
    for (const Ending& ending : built_in_course(english()).endings) {
        const auto proof = prover.solve(*ending.start, {.limits = {.nodes = 20'000'000}});
        ASSERT_TRUE(proof) << ending.id << " needs the tables for six pieces";
        EXPECT_EQ(proof->verdict, ending.goal) << ending.id;
    }
}

TEST(Courses, ADamagedFileIsNamedWithItsLine) {
    const std::string head = "parlor-lessons 1\nlesson: a\ntitle: A\n";
    const std::map<std::string, std::string> errors{
        {"parlor-lessons 2\n", "line 1: it must begin with 'parlor-lessons 1'"},
        {head, "line 2: \"step\" is missing"},
        {head + "step: Go\n  on.\nnonsense\n", "line 6: a line must have a key"},
        {head + "step: Go\ncolour: red\n", "line 5: 'colour' does not belong here"},
        {head + "step: Go\nanswer: 11-18\n", "line 5: "},
        {head + "step: Go\nposition: B:W99:B1\n", "line 5: "},
        {head + "step: Go\nanswer: 11-15\n\nstep: On\n", "line 4: \"hint\" is missing"},
        {head + "step: Go\nanswer: 11-15 9-13\nhint: H\nstep: On\n",
         "line 7: \"position\" is missing"},
        {head + "step: Go\nending: a\n", "line 5: 'a' is used twice"},
        {head + "step: Go\nending: b\ntitle: B\n", "line 5: \"position\" is missing"},
    };
    for (const auto& each : errors) {
        EXPECT_THAT(error_of([&] { return read_course(each.first, "my.lessons", english()); }),
                    HasSubstr("my.lessons, " + each.second));
    }
}

TEST(Courses, AreReadWithAnyLineEndsAndSpaces) {
    for (const char* const text :
         {"\uFEFFparlor-lessons 1\r\nlesson: a\r\ntitle: A\r\nstep: Go\r\n\ton now.\r\n",
          "parlor-lessons 1\rlesson: a\rtitle: A\rstep:\u00A0Go\r\u00A0on\u00A0now.\r"}) {
        EXPECT_EQ(read_course(text, "my.lessons", english()).lessons.at(0).steps.at(0).text,
                  "Go on now.");
    }
}

class LessonProgress : public ::testing::Test {
public:
    void write(const std::string& text) const {
        std::filesystem::create_directories(file.parent_path());
        write_atomically(file, text);
    }

    TemporaryFolder data;
    std::filesystem::path file = data / "lessons" / "checkers.json";
    CourseProgress progress{data.path(), english()};
    std::vector<std::string> warnings;
    Warn warn = [this](const std::string& message) { warnings.push_back(message); };
};

TEST_F(LessonProgress, AddsToTheSample) {
    write(sample_text("lesson-progress-1.json"));
    progress.add("kings", warn);
    EXPECT_THAT(progress.finished(warn), ElementsAre("jumping", "kings", "moving"));
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(LessonProgress, SetsADamagedFileAside) {
    write("{\"format\": ");
    progress.add("kings", warn);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("set aside as " + file.parent_path().string())));
    EXPECT_THAT(progress.finished(warn), ElementsAre("kings"));
    std::vector<std::string> kept;
    for (const auto& each : std::filesystem::directory_iterator{file.parent_path()}) {
        kept.push_back(contents_of(each.path()));
    }
    EXPECT_THAT(kept, ::testing::Contains("{\"format\": "));
}

TEST_F(LessonProgress, LeavesANewerFileAlone) {
    const std::string newer = R"({"format": "parlor-lesson-progress", "version": 2})";
    write(newer);
    progress.add("kings", warn);
    EXPECT_EQ(contents_of(file), newer);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(file.string())));
}

TEST(Outlooks, AGoalSlipsOnceAndAnEstimateMustFallFar) {
    EXPECT_TRUE(has_slipped(Verdict::Win, {1, true}, {0.5, true}));
    EXPECT_FALSE(has_slipped(Verdict::Win, {0.5, true}, {0.5, true}));
    EXPECT_TRUE(has_slipped(Verdict::Win, {0.6}, {0.5, true}));
    EXPECT_FALSE(has_slipped(Verdict::Win, {0.82}, {0.78}));
    EXPECT_TRUE(has_slipped(Verdict::Draw, {0.5}, {0.1}));
    EXPECT_FALSE(has_slipped(Verdict::Win, {1, true}, {0.7}));
}

}  // namespace parlor::testing::course_test
