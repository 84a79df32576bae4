#include <gmock/gmock.h>

#include "app/platform/files.hpp"
#include "app/storage/document.hpp"
#include "app/ui/screens/study/study_screen.hpp"
#include "engine/draughts/route.hpp"
#include "render/views/common/grid.hpp"
#include "tests/end_to_end/real_window.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing {
namespace {

/// The real program, beside a shell of our own that is given the same input. That twin knows where
/// each control is; what is checked is what the real program writes.
class StudyByClicks {
public:
    explicit StudyByClicks(std::filesystem::path file) : file_{std::move(file)} { reopen(); }

    void reopen() {
        window_.emplace(std::vector<std::string>{file_}, RealWindow::Saving::No);
        twin_.restart({.file = file_, .document = open_document(file_, catalog())});
    }

    [[nodiscard]] const StudyScreen& screen() const {
        return dynamic_cast<StudyScreen&>(twin_.shell().screens().top());
    }
    [[nodiscard]] RealWindow& window() { return *window_; }

    void click_on(const std::string& control) {
        ASSERT_TRUE(twin_.pass_until([&] { return twin_.shows(control); })) << control;
        click(twin_.shell().ui().find(control)->rect.centre());
    }

    void type(const std::string& text) {
        window_->type(text);
        twin_.type(text);
    }

    void play(Move move) {
        twin_.pass(Seconds{2});
        const Grid grid{{checkers::board_extent}, twin_.board().scene()};
        for (const checkers::Square square : checkers::to_route(move).squares()) {
            click(grid.centre(checkers::cell_of(square)));
        }
    }

    /// Accepts the name that is offered, which is the open file's. The dialog opens in its own
    /// time, so Enter is pressed until the file has changed.
    void save() {
        const std::string before = contents_of(file_);
        click_on("menu");
        click_on("menu_files");
        click_on("save");
        ASSERT_TRUE(wait_until([&] {
            window_->press("Return");
            return contents_of(file_) != before;
        }));
    }

    /// Waits for the twin's review. The real one has had just as long, and carries on if need be.
    void await_review() {
        ASSERT_TRUE(twin_.pass_until([this] { return screen().review().is_complete(); }));
    }

private:
    void click(Point at) {
        window_->click(at);
        twin_.click(at);
    }

    std::filesystem::path file_;
    std::optional<RealWindow> window_;
    ShellDriver twin_;
};

/// Filters, reviews a game, adds a comment and a variation, saves, and reopens.
void expect_study_survives(const std::string& games, const std::string& player,
                           const std::string& event) {
    const TemporaryFolder folder;
    const auto file = folder / "games.pdn";
    write_atomically(file, games);
    const auto before = open_document(file, catalog()).collection;
    const std::size_t chosen = filtered(*before, all_games(*before), {player, event}).at(0).game;
    ASSERT_GT(chosen, 0U);

    StudyByClicks study{file};
    const auto open_the_game = [&] {
        study.click_on("player");
        study.type(player);
        study.click_on("event");
        study.type(event);
        study.click_on("file_games.0");
    };
    open_the_game();
    study.click_on("tool.2");
    study.await_review();
    study.click_on("node.1");
    study.click_on("comment");
    study.type("Quite {sound}");
    study.click_on("done");
    study.click_on("first_move");
    const Match& line = study.screen().study().match();
    const std::vector<Move> moves = line.state().legal_moves();
    const Move variation = moves.front() != line.move_at(0) ? moves.front() : moves.back();
    study.play(variation);
    study.save();

    Transcript expected = before->transcript(chosen);
    expected.tree.notes(1).comment = "Quite {sound}";
    const MoveTree::Id branch = expected.tree.add(MoveTree::root, variation);
    EXPECT_TRUE(open_document(file, catalog()).collection->transcript(chosen).tree ==
                expected.tree);

    // The variation can only be commented on if the program has read it back.
    study.reopen();
    open_the_game();
    study.click_on("node." +
                   std::to_string(study.screen().study().tree().children(MoveTree::root).back()));
    study.click_on("comment");
    study.type("Mine");
    study.click_on("done");
    study.save();

    expected.tree.notes(branch).comment = "Mine";
    const auto after = open_document(file, catalog()).collection;
    ASSERT_EQ(after->size(), before->size());
    for (std::size_t game = 0; game < after->size(); ++game) {
        EXPECT_TRUE(after->transcript(game).tree ==
                    (game == chosen ? expected : before->transcript(game)).tree)
            << game;
    }
    EXPECT_EQ(study.window().program().errors(), "");
}

TEST(StudyWindow, AReviewTurnsABlunderIntoAPuzzle) {
    const RealWindow window{{"checkers", "--board-only", "--position", "B:W23:B14"}};
    window.click({550, 450});
    window.click({450, 350});
    ASSERT_TRUE(window.wait_for_turn(2).match.outcome());
    window.press("r");
    const auto puzzles = window.folder() / ".local/share/parlor/puzzles/checkers.json";
    ASSERT_TRUE(wait_until([&] { return !contents_of(puzzles).empty(); }));
    EXPECT_THAT(contents_of(puzzles), ::testing::HasSubstr(R"("better": "14-17")"));
}

TEST(StudyWindow, AnnotatesAGameInASmallFile) {
    expect_study_survives(
        "[Black \"Ada\"]\n9-13 22-18 *\n[Black \"Bea\"]\n[Event \"Cup\"]\n11-15 24-19 15x24 28x19 "
        "*\n",
        "bea", "cup");
}

TEST(StudyWindow, AnnotatesAGameOfTinsleys) {
    const auto file = reference_path("pdn/files/tinsley.pdn");
    if (!std::filesystem::exists(file)) {
        GTEST_SKIP() << file << " is absent";
    }
    expect_study_survives(contents_of(file), "chinook", "boston");
}

}  // namespace
}  // namespace parlor::testing
