#include "engine/sequencium/game.hpp"

#include "engine/core/translation.hpp"
#include "engine/sequencium/computer_player.hpp"
#include "engine/sequencium/mirror_player.hpp"
#include "engine/sequencium/prover.hpp"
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
    Prover prover_;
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
