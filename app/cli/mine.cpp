#include <iostream>

#include "app/cli/commands.hpp"
#include "app/session/record.hpp"
#include "app/tools/mining/puzzle_mining.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::cli {
namespace {

struct MineFlags {
    std::string game;
    std::string file;
    std::string rules;
    std::string seed = std::to_string(MiningPlan{}.seed);
    std::string each = std::to_string(MiningPlan{}.each);
    std::string games = std::to_string(MiningPlan{}.games);

    [[nodiscard]] const PuzzleMiner& miner() const {
        const CatalogEntry& named = find_game(catalog(), game);
        const Options options = resolve_options(
            named.info().options, rules.empty() ? Options{} : Options{{"rules", rules}},
            Frontend::Protocol);
        const PuzzleMiner* const found = named.game().puzzle_miner_under(options);
        if (found == nullptr) {
            throw InputError{
                tr("puzzles cannot be mined for {game}", {{"game", named.info().name}})};
        }
        return *found;
    }

    [[nodiscard]] MiningPlan plan() const {
        constexpr std::int64_t most = 1'000'000;
        return {.file = file,
                .seed = read_seed(seed),
                .each = static_cast<std::size_t>(read_integer(each, "--each", 1, most)),
                .games = static_cast<std::uint64_t>(read_integer(games, "--games", 1, most))};
    }
};

}  // namespace

Command add_mine_command(CLI::App& program) {
    CLI::App* const flags =
        program.add_subcommand("mine", tr("Mine puzzles from the computer's own games"));
    const auto given = std::make_shared<MineFlags>();
    flags->add_option("game", given->game, tr("The game"))->required()->type_name("NAME");
    flags->add_option("file", given->file, tr("The table to write, or to go on with"))
        ->required()
        ->type_name("FILE");
    flags->add_option("--rules", given->rules, tr("The rule set, if it is not the game's default"))
        ->type_name("NAME");
    const auto add_number = [&](const char* name, std::string& value, const std::string& help) {
        flags->add_option(name, value, help)->type_name("N")->capture_default_str();
    };
    add_number("--seed", given->seed,
               tr("Seeds the first game; each later game has the next seed"));
    add_number("--each", given->each, tr("How many puzzles to find of each difficulty"));
    add_number("--games", given->games, tr("The most games to play"));
    return {flags, [given] {
                const PuzzleMiner* const miner = as_usage([&] { return &given->miner(); });
                mine_puzzles(*miner, as_usage([&] { return given->plan(); }), std::cout);
                return ExitCode::Done;
            }};
}

}  // namespace parlor::app::cli
