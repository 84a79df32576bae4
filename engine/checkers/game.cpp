#include "engine/checkers/game.hpp"

#include "engine/checkers/classic_player.hpp"
#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/english_openings.hpp"
#include "engine/checkers/pdn/pdn.hpp"
#include "engine/checkers/prover.hpp"
#include "engine/checkers/study/analyst.hpp"
#include "engine/checkers/study/openings.hpp"
#include "engine/checkers/study/shot_miner.hpp"
#include "engine/checkers/tables/keeper.hpp"
#include "engine/core/translation.hpp"
#include "engine/draughts/draws.hpp"
#include "engine/draughts/position_text.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::checkers {
namespace {

constexpr BenchDepths english_bench{.perft = 12, .search = 18};

std::vector<RuleSetInfo> rule_set_infos() {
    std::vector<RuleSetInfo> infos;
    infos.reserve(all_rules.size());
    for (const Rules& rules : all_rules) {
        const bool is_large = rules.geometry.width() > board_extent.width;
        infos.push_back({{{"rules", rules.name}},
                         rules.label,
                         rules.title,
                         rules.difference,
                         is_large ? BenchDepths{.perft = 10, .search = 14} : english_bench});
    }
    return infos;
}

class Checkers final : public Game {
public:
    [[nodiscard]] const GameInfo& info() const override { return info_; }

    [[nodiscard]] StatePtr start(const Options& options) const override {
        return std::make_shared<CheckersState>(Position::initial_under(Variant::of(options)));
    }

    [[nodiscard]] StatePtr read_position(std::string_view text,
                                         const Options& options) const override {
        return std::make_shared<CheckersState>(read_position_under(Variant::of(options), text));
    }

    [[nodiscard]] const Solver* solver() const override { return &prover_; }
    [[nodiscard]] TableKeeper* tables() const override { return &EndgameKeeper::of_program(); }
    [[nodiscard]] const Notation* notation() const override { return &pdn_; }
    [[nodiscard]] const PuzzleMiner* puzzle_miner() const override {
        return puzzle_miner_under({});
    }
    [[nodiscard]] AnalystFactory analyst() const override { return make_analyst; }
    [[nodiscard]] std::span<const Opening> openings() const override { return ballots(); }

    /// The other side begins without some of the men of its back row.
    [[nodiscard]] std::vector<Odds> odds(const State& start, Seat favoured) const override {
        Position position = position_of(start);
        const Side weaker = position.rules().side_at(favoured);
        std::vector<Odds> all;
        for (const Square square : position.geometry().crowning_row(weaker)) {
            position.pieces(other(weaker)) = position.pieces(other(weaker)) - SquareSet{square};
            all.push_back({tr_plural("{count} piece ahead", "{count} pieces ahead", all.size() + 1),
                           std::make_shared<CheckersState>(position)});
        }
        return all;
    }

    [[nodiscard]] std::string rule_set(const Options& options) const override {
        const RuleSet set = Variant::of(options).rule_set;
        return set == RuleSet::English ? "" : rules_of(set).name;
    }
    [[nodiscard]] const PuzzleMiner* puzzle_miner_under(const Options& options) const override {
        return &miners_.at(static_cast<std::size_t>(Variant::of(options).rule_set));
    }
    [[nodiscard]] std::span<const Opening> openings_under(const Options& options) const override {
        return Variant::of(options).is_standard_english() ? openings() : std::span<const Opening>{};
    }
    [[nodiscard]] TableKeeper* tables_under(const Options& options) const override {
        const Variant variant = Variant::of(options);
        return variant.captures_are_optional ? nullptr
                                             : &EndgameKeeper::of_program().under(variant.rule_set);
    }
    [[nodiscard]] const OpeningBook* opening_book_under(const Options& options) const override {
        return Variant::of(options).is_standard_english() ? &english_openings() : nullptr;
    }

private:
    GameInfo info_{.name = "checkers",
                   .title = tr_later("Checkers"),
                   .options = Variant::option_specs(),
                   .draws = draw_rules_of(RuleSet::English),
                   .bench = english_bench,
                   .rule_sets = rule_set_infos()};
    Prover prover_;
    std::vector<ShotMiner> miners_{all_rule_sets.begin(), all_rule_sets.end()};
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
