#include "engine/queen/game.hpp"

#include "engine/core/translation.hpp"
#include "engine/queen/analyst.hpp"
#include "engine/queen/computer_player.hpp"
#include "engine/queen/notation.hpp"
#include "engine/queen/perfect_play.hpp"
#include "engine/queen/state.hpp"

namespace parlor::queen {
namespace {

class CornerTheQueen final : public Game {
public:
    [[nodiscard]] const GameInfo& info() const override { return info_; }

    [[nodiscard]] StatePtr start(const Options& options) const override {
        return std::make_shared<QueenState>(Position{number_option(options, "size")});
    }

    [[nodiscard]] StatePtr read_position(std::string_view text,
                                         const Options& options) const override {
        return std::make_shared<QueenState>(
            queen::read_position(text, number_option(options, "size")));
    }

    [[nodiscard]] AnalystFactory analyst() const override { return make_analyst; }
    [[nodiscard]] const Solver* solver() const override { return &solver_; }

private:
    GameInfo info_{.name = "queen",
                   .title = tr_later("Corner the Queen"),
                   .options = {{.key = "size",
                                .label = tr_later("Board size"),
                                .kind = OptionSpec::Kind::Number,
                                .default_value = "8",
                                .min = min_size,
                                .max = max_size,
                                .max_shown = max_shown_size}}};
    WythoffSolver solver_;
};

}  // namespace

const Game& game() {
    static const CornerTheQueen instance;
    return instance;
}

std::vector<PlayerKind> players() {
    return {player_kind<ComputerPlayer>("computer", Levels::Ten)};
}

}  // namespace parlor::queen
