#include "app/tools/training/checkers/generations.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/platform/files.hpp"
#include "app/tools/training/checkers/fit.hpp"
#include "app/tools/training/checkers/self_play.hpp"
#include "engine/core/atomic_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"

namespace parlor::app::training::checkers {
namespace {

namespace fs = std::filesystem;

/// The most work that an interruption loses.
constexpr std::size_t samples_per_file = 50'000;

template <typename BoardInputs>
using SamplesByPhase = std::array<Samples<BoardInputs>, phase_count>;

fs::path weights_file(const TrainingPlan& plan, int generation) {
    return plan.folder / fmt::format("{:03}.weights", generation);
}

fs::path samples_file(const TrainingPlan& plan, int generation, std::size_t part) {
    return plan.folder / fmt::format("{:03}-{:04}.samples", generation, part);
}

template <typename BoardInputs>
std::unique_ptr<BasicWeights<BoardInputs>> read_weights(const fs::path& file) {
    const std::string bytes = read_file(file, 2);
    try {
        return BasicWeights<BoardInputs>::from_bytes(bytes);
    } catch (const InputError& error) {
        throw InputError{"{}: {}", file.string(), error.what()};
    }
}

Evaluator evaluator_with(const Weights* weights) {
    return Evaluator{weights};
}

Evaluator evaluator_with(const LargeWeights* weights) {
    return weights != nullptr ? Evaluator::with_large(*weights) : Evaluator{nullptr};
}

template <typename BoardInputs>
void play_generation(const TrainingPlan& plan, int generation,
                     const BasicWeights<BoardInputs>* weights, std::uint64_t seed) {
    const std::size_t parts = (plan.samples + samples_per_file - 1) / samples_per_file;
    const ThreadState search_state{
        .evaluator = evaluator_with(weights),
        .tables = std::make_shared<EndgameTables>(TableLocation{plan.tables})};
    ParallelFor{plan.jobs}.run(parts, [&](std::size_t part) {
        const fs::path file = samples_file(plan, generation, part);
        if (fs::exists(file)) {
            return;
        }
        Samples<BoardInputs> samples;
        for (const auto& [position, value] :
             play_self_play_games(plan.rules, search_state, plan.nodes, plan.samples / parts,
                                  Random::stream(seed, part).next())) {
            samples.push_back(BasicSample<BoardInputs>::of(position, value));
        }
        write_samples(file, samples);
    });
}

/// Never from the oldest third of the generations, whose play was much worse.
template <typename BoardInputs>
SamplesByPhase<BoardInputs> newest_samples(const TrainingPlan& plan, int newest) {
    SamplesByPhase<BoardInputs> by_phase;
    std::size_t count = 0;
    for (int generation = newest; generation > newest / 3; --generation) {
        for (std::size_t part = 0; count < plan.window; ++part) {
            const fs::path file = samples_file(plan, generation, part);
            if (!fs::exists(file)) {
                break;
            }
            for (const auto& sample : read_samples<BoardInputs>(file)) {
                by_phase.at(sample.phase).push_back(sample);
                ++count;
            }
        }
    }
    return by_phase;
}

template <typename BoardInputs>
void run_generation(const TrainingPlan& plan, int generation, std::ostream& log) {
    Random seeds = Random::stream(plan.seed, static_cast<std::uint64_t>(generation));
    const fs::path parent = generation > 1 ? weights_file(plan, generation - 1) : plan.start;
    const auto old = parent.empty() ? nullptr : read_weights<BoardInputs>(parent);
    play_generation(plan, generation, old.get(), seeds.next());

    const auto samples = newest_samples<BoardInputs>(plan, generation);
    const auto weights = std::make_unique<BasicWeights<BoardInputs>>();
    std::array<std::string, phase_count> errors;
    ParallelFor{plan.jobs}.run(phase_count, [&, seed = seeds.next()](std::size_t phase) {
        if (samples.at(phase).empty()) {
            throw InputError{
                "generation {} has no samples of phase {}; ask for more --samples, in a new folder",
                generation, phase};
        }
        Random random = Random::stream(seed, phase);
        const auto model = std::make_unique<Model<BoardInputs>>();
        if (old) {
            model->load(old->phases.at(phase));
        } else {
            model->randomize(random);
        }
        const double error = fit(*model, samples.at(phase), plan.passes, random.next());
        model->store(weights->phases.at(phase));
        errors.at(phase) = fmt::format("{:.4f} on {}", error, samples.at(phase).size());
    });
    write_atomically(weights_file(plan, generation), weights->to_bytes());
    log << fmt::format("generation {}: error by phase {}", generation, fmt::join(errors, ", "))
        << std::endl;
}

/// A run may be resumed with other sizes, but not with another seed, start or rule set.
void open_run_folder(const TrainingPlan& plan) {
    make_folder(plan.folder);
    const fs::path file = plan.folder / "origin.txt";
    std::string origin = fmt::format("seed {}, from {}", plan.seed,
                                     plan.start.empty() ? "nothing" : plan.start.string());
    if (plan.rules != RuleSet::English) {
        origin += fmt::format(", under {} rules", rules_of(plan.rules).name);
    }
    if (!fs::exists(file)) {
        write_atomically(file, origin);
    } else if (const std::string found = read_file(file, 1); found != origin) {
        throw InputError{"{} holds a run of {}, and not of {}", plan.folder.string(), found,
                         origin};
    }
}

template <typename BoardInputs>
void run_generations(const TrainingPlan& plan, std::ostream& log) {
    for (int generation = 1; generation <= plan.generations; ++generation) {
        if (!fs::exists(weights_file(plan, generation))) {
            run_generation<BoardInputs>(plan, generation, log);
        }
    }
    write_atomically(plan.folder / "weights.bin",
                     read_weights<BoardInputs>(weights_file(plan, plan.generations))->to_bytes());
}

}  // namespace

void train(const TrainingPlan& plan, std::ostream& log) {
    open_run_folder(plan);
    if (has_large_inputs(rules_of(plan.rules))) {
        run_generations<LargeInputs>(plan, log);
    } else {
        run_generations<Inputs>(plan, log);
    }
}

}  // namespace parlor::app::training::checkers
