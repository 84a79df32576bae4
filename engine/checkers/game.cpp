#include "engine/checkers/game.hpp"

#include "engine/checkers/classic_player.hpp"
#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/pdn/pdn.hpp"
#include "engine/checkers/position_text.hpp"
#include "engine/checkers/prover.hpp"
#include "engine/checkers/state.hpp"
#include "engine/checkers/study/analyst.hpp"
#include "engine/checkers/study/openings.hpp"
#include "engine/checkers/study/shot_miner.hpp"
#include "engine/checkers/tables/keeper.hpp"
#include "engine/core/translation.hpp"

namespace parlor::checkers {
namespace {

class Checkers final : public Game {
public:
    [[nodiscard]] const GameInfo& info() const override { return info_; }

    [[nodiscard]] StatePtr start(const Options& /*options*/) const override {
        return std::make_shared<CheckersState>(Position::initial());
    }

    [[nodiscard]] StatePtr read_position(std::string_view text,
                                         const Options& /*options*/) const override {
        return std::make_shared<CheckersState>(checkers::read_position(text));
    }

    [[nodiscard]] const Solver* solver() const override { return &prover_; }
    [[nodiscard]] TableKeeper* tables() const override { return &EndgameKeeper::of_program(); }
    [[nodiscard]] const Notation* notation() const override { return &pdn_; }
    [[nodiscard]] const PuzzleMiner* puzzle_miner() const override { return &miner_; }
    [[nodiscard]] AnalystFactory analyst() const override { return make_analyst; }
    [[nodiscard]] std::span<const Opening> openings() const override { return ballots(); }

private:
    GameInfo info_{.name = "checkers",
                   .title = tr_later("Checkers"),
                   .draws = {.repetitions = 3,
                             .reversible_plies = no_progress_plies,
                             .no_progress_reason =
                                 tr_later("40 moves each without a capture or a move by a man."),
                             .by_agreement = true},
                   .bench = {.perft = 12, .search = 18}};
    Prover prover_;
    ShotMiner miner_;
    Pdn pdn_;
};

}  // namespace

const Game& game() {
    static const Checkers instance;
    return instance;
}

std::vector<PlayerKind> players() {
    return {player_kind<ComputerPlayer>("computer", Levels::Ten),
            player_kind<ClassicPlayer>("classic", Levels::Ten)};
}

}  // namespace parlor::checkers
