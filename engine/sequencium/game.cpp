#include "engine/sequencium/game.hpp"

#include "engine/core/translation.hpp"
#include "engine/sequencium/analyst.hpp"
#include "engine/sequencium/computer_player.hpp"
#include "engine/sequencium/mirror_player.hpp"
#include "engine/sequencium/proof/resumable_prover.hpp"
#include "engine/sequencium/state.hpp"
#include "engine/sequencium/text.hpp"

namespace parlor::sequencium {
namespace {

Turns turns_option(const Options& options) {
    return options.at("turns") == "double" ? Turns::Double : Turns::Single;
}

class Sequencium final : public Game {
public:
    [[nodiscard]] const GameInfo& info() const override { return info_; }

    [[nodiscard]] StatePtr start(const Options& options) const override {
        return std::make_shared<SequenciumState>(
            Position{size_option(options, "size"), turns_option(options)});
    }

    [[nodiscard]] StatePtr read_position(std::string_view text,
                                         const Options& options) const override {
        return std::make_shared<SequenciumState>(
            sequencium::read_position(text, turns_option(options)));
    }

    /// The first few numbers are already written, along the edge.
    [[nodiscard]] std::vector<Odds> odds(const State& start, Seat favoured) const override {
        constexpr int highest_start = 4;
        Position position = position_of(start);
        const int direction = favoured == red ? 1 : -1;
        std::vector<Odds> all;
        for (int value = 2; value <= std::min(highest_start, position.lattice().extent().width - 1);
             ++value) {
            const Cell cell = position.corner(favoured) + Cell{direction * (value - 1), 0};
            position.write(favoured, position.lattice().index(cell), value);
            all.push_back({tr("Starts at {number}", {{"number", value}}),
                           std::make_shared<SequenciumState>(position)});
        }
        return all;
    }

    [[nodiscard]] AnalystFactory analyst() const override { return make_analyst; }
    [[nodiscard]] const Solver* solver() const override { return &prover_; }

private:
    GameInfo info_{
        .name = "sequencium",
        .title = tr_later("Sequencium"),
        .options = {{.key = "size",
                     .label = tr_later("Grid"),
                     .kind = OptionSpec::Kind::Size,
                     .default_value = "6",
                     .min = min_side,
                     .max = max_side},
                    {.key = "turns",
                     .label = tr_later("Turns"),
                     .default_value = "single",
                     .choices = {{"single", tr_later("Single")}, {"double", tr_later("Double")}}}},
        .bench = {.search = 12}};
    ResumableProver prover_;
};

}  // namespace

const Game& game() {
    static const Sequencium instance;
    return instance;
}

std::vector<PlayerKind> players() {
    return {player_kind<ComputerPlayer>("computer", Levels::Ten),
            player_kind<MirrorPlayer>("mirror", Levels::None)};
}

}  // namespace parlor::sequencium
