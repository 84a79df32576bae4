#include <algorithm>
#include <exception>
#include <string>
#include <vector>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "app/console/interruption.hpp"
#include "app/console/output.hpp"
#include "app/console/progress_line.hpp"
#include "app/platform/files.hpp"
#include "app/platform/standard_streams.hpp"
#include "app/tools/training/ludo/checkpoint.hpp"
#include "app/tools/training/ludo/self_play.hpp"
#include "engine/core/error.hpp"

namespace parlor::app::training::ludo {

namespace {

struct TrainingFlags {
    std::string output;
    std::string checkpoint = "train-ludo.checkpoint";
    std::uint64_t games = 400'000;
    std::uint64_t seed = 1;
    std::string rules{presets.front().name};
};

/// It falls to nothing by the last game, so that the luck of the dice averages out.
float learning_rate(const Checkpoint& run) {
    constexpr float first_rate = 0.002F;
    const float left = static_cast<float>(run.games - run.played) / static_cast<float>(run.games);
    return first_rate * left;
}

void train(const TrainingFlags& flags) {
    constexpr std::uint64_t games_between_saves = 10'000;
    Checkpoint run = Checkpoint::open(flags.checkpoint, flags.seed, flags.games,
                                      *std::ranges::find(presets, flags.rules, &Preset::name));
    const Interruption interruption;
    ProgressLine progress{[&] { return fmt::format("{}/{} games", run.played, run.games); }};
    while (run.played < run.games && !interruption.token().stop_requested()) {
        if (run.played % games_between_saves == 0) {
            run.save(flags.checkpoint);
        }
        learn_from_a_game(*run.learner, run.preset->rules, Random::stream(run.seed, run.played),
                          learning_rate(run));
        ++run.played;
        progress.update();
    }
    run.save(flags.checkpoint);
    if (run.played < run.games) {
        throw InputError{"stopped after {} of {} games; the same command goes on from there",
                         run.played, run.games};
    }
    write_atomically(flags.output, run.learner->rounded()->to_bytes());
}

int run_trainer(int argc, const char* const* argv) {
    TrainingFlags flags;
    CLI::App program{"Trains Ludo's value function by self-play", "train-ludo"};
    program.option_defaults()->always_capture_default();
    program.add_option("OUTPUT", flags.output, "Where to write the network")->required();
    program.add_option("--games", flags.games, "How many to play")
        ->check(CLI::Range(1, 1'000'000'000));
    program.add_option("--seed", flags.seed, "Decides the first weights and the dice");
    std::vector<std::string> names(presets.size());
    std::ranges::transform(presets, names.begin(), &Preset::name);
    program.add_option("--rules", flags.rules, "The rules to learn")->check(CLI::IsMember(names));
    program.add_option("--checkpoint", flags.checkpoint, "Keep the run here, and resume from it");
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& help) {
        return program.exit(help);
    } catch (const CLI::ParseError& error) {
        print_usage_error(error.what(), program.get_name());
        return 2;
    }
    train(flags);
    return 0;
}

}  // namespace
}  // namespace parlor::app::training::ludo

int main(int argc, char** argv) {
    parlor::app::prepare_standard_streams();
    try {
        return parlor::app::training::ludo::run_trainer(argc, argv);
    } catch (const std::exception& error) {
        parlor::app::print_message(error.what(), "train-ludo");
        return 1;
    }
}
