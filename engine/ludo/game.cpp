#include "engine/ludo/game.hpp"

#include "engine/core/translation.hpp"
#include "engine/ludo/analyst.hpp"
#include "engine/ludo/players.hpp"
#include "engine/ludo/playout.hpp"
#include "engine/ludo/position_text.hpp"
#include "engine/ludo/seating.hpp"
#include "engine/ludo/state.hpp"
#include "engine/search/random_playout.hpp"

namespace parlor::ludo {
namespace {

class Ludo final : public Game, public RandomPlayout {
public:
    [[nodiscard]] const GameInfo& info() const override { return info_; }

    [[nodiscard]] StatePtr start(const Options& options) const override {
        return std::make_shared<LudoState>(Position::initial(setup_from(options)));
    }

    [[nodiscard]] StatePtr read_position(std::string_view text,
                                         const Options& options) const override {
        return std::make_shared<LudoState>(ludo::read_position(text, options));
    }

    /// Some of the pieces that would begin at home are already in the goal.
    [[nodiscard]] std::vector<Odds> odds(const State& start, Seat favoured) const override {
        Position position = position_of(start);
        const PlayerColor color = colors_in_play(position.setup).at(index_of(favoured));
        std::vector<Odds> all;
        for (std::uint8_t& place : position.pieces[color]) {
            const int goal = position.rules().goal;
            if (place == home && position.pieces_on(color, goal).size() + 1 < int{pieces_each}) {
                place = static_cast<std::uint8_t>(goal);
                position.tries = static_cast<std::uint8_t>(position.full_tries());
                all.push_back(
                    {tr_plural("{count} piece ahead", "{count} pieces ahead", all.size() + 1),
                     std::make_shared<LudoState>(position)});
            }
        }
        return all;
    }

    [[nodiscard]] AnalystFactory analyst() const override { return make_analyst; }
    [[nodiscard]] const RandomPlayout* random_playout() const override { return this; }

    void play_at_random(const State& state, std::uint64_t seed, std::uint64_t first,
                        std::span<std::optional<Seat>> winners) const override {
        ludo::play_at_random(position_of(state), seed, first, winners);
    }

private:
    GameInfo info_{.name = "ludo",
                   .title = tr_later("Ludo"),
                   .options = option_specs(),
                   .bench = {.perft = 10, .search = 8}};
};

}  // namespace

const Game& game() {
    static const Ludo instance;
    return instance;
}

std::vector<PlayerKind> players() {
    return {player_kind<ComputerPlayer>("computer", Levels::Ten),
            player_kind<HeuristicPlayer>("heuristic", Levels::None),
            player_kind<ExpectimaxPlayer>("expectimax", Levels::None)};
}

}  // namespace parlor::ludo
