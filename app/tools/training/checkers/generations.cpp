#include "app/tools/training/checkers/generations.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/platform/files.hpp"
#include "app/tools/training/checkers/fit.hpp"
#include "app/tools/training/checkers/self_play.hpp"
#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"

namespace parlor::app::training::checkers {
namespace {

namespace fs = std::filesystem;

/// The most work that an interruption loses.
constexpr std::size_t samples_a_file = 50'000;

using SamplesByPhase = std::array<std::vector<Sample>, phase_count>;

fs::path weights_file(const Schooling& schooling, int generation) {
    return schooling.folder / fmt::format("{:03}.weights", generation);
}

fs::path samples_file(const Schooling& schooling, int generation, std::size_t part) {
    return schooling.folder / fmt::format("{:03}-{:04}.samples", generation, part);
}

std::unique_ptr<Weights> read_weights(const fs::path& file) {
    const std::string bytes = read_file(file, 2);
    try {
        return Weights::from_bytes(bytes);
    } catch (const InputError& error) {
        throw InputError{"{}: {}", file.string(), error.what()};
    }
}

void play_generation(const Schooling& schooling, int generation, const Weights* weights,
                     std::uint64_t seed) {
    const std::size_t parts = (schooling.samples + samples_a_file - 1) / samples_a_file;
    const ThreadState mind{
        .evaluator = Evaluator{weights},
        .tables = std::make_shared<EndgameTables>(TableLocation{schooling.tables})};
    ParallelFor{schooling.jobs}.run(parts, [&](std::size_t part) {
        const fs::path file = samples_file(schooling, generation, part);
        if (!fs::exists(file)) {
            write_samples(file, play_itself(mind, schooling.nodes, schooling.samples / parts,
                                            Random::stream(seed, part).next()));
        }
    });
}

/// Never from the oldest third of the generations, whose play was much worse.
SamplesByPhase newest_samples(const Schooling& schooling, int newest) {
    SamplesByPhase by_phase;
    std::size_t count = 0;
    for (int generation = newest; generation > newest / 3; --generation) {
        for (std::size_t part = 0; count < schooling.window; ++part) {
            const fs::path file = samples_file(schooling, generation, part);
            if (!fs::exists(file)) {
                break;
            }
            for (const Sample& sample : read_samples(file)) {
                by_phase.at(sample.phase).push_back(sample);
                ++count;
            }
        }
    }
    return by_phase;
}

void run_generation(const Schooling& schooling, int generation, std::ostream& log) {
    Random seeds = Random::stream(schooling.seed, static_cast<std::uint64_t>(generation));
    const fs::path parent =
        generation > 1 ? weights_file(schooling, generation - 1) : schooling.start;
    const auto old = parent.empty() ? nullptr : read_weights(parent);
    play_generation(schooling, generation, old.get(), seeds.next());

    const SamplesByPhase samples = newest_samples(schooling, generation);
    const auto weights = std::make_unique<Weights>();
    std::array<std::string, phase_count> errors;
    ParallelFor{schooling.jobs}.run(phase_count, [&, seed = seeds.next()](std::size_t phase) {
        if (samples.at(phase).empty()) {
            throw InputError{
                "generation {} has no samples of phase {}; ask for more --samples, in a new folder",
                generation, phase};
        }
        Random random = Random::stream(seed, phase);
        const auto model = std::make_unique<Model>();
        if (old) {
            model->load(old->phases.at(phase));
        } else {
            model->randomise(random);
        }
        const double error = fit(*model, samples.at(phase), schooling.passes, random.next());
        model->store(weights->phases.at(phase));
        errors.at(phase) = fmt::format("{:.4f} on {}", error, samples.at(phase).size());
    });
    write_atomically(weights_file(schooling, generation), weights->to_bytes());
    log << fmt::format("generation {}: error by phase {}", generation, fmt::join(errors, ", "))
        << std::endl;
}

/// The scale of a run may change as it goes on, but not where it came from.
void claim_folder(const Schooling& schooling) {
    if (std::error_code error; !fs::create_directories(schooling.folder, error) && error) {
        throw InputError{"cannot make {}: {}", schooling.folder.string(), error.message()};
    }
    const fs::path file = schooling.folder / "origin.txt";
    const std::string origin =
        fmt::format("seed {}, from {}", schooling.seed,
                    schooling.start.empty() ? "nothing" : schooling.start.string());
    if (!fs::exists(file)) {
        write_atomically(file, origin);
    } else if (const std::string found = read_file(file, 1); found != origin) {
        throw InputError{"{} holds a run of {}, and not of {}", schooling.folder.string(), found,
                         origin};
    }
}

}  // namespace

void train(const Schooling& schooling, std::ostream& log) {
    claim_folder(schooling);
    for (int generation = 1; generation <= schooling.generations; ++generation) {
        if (!fs::exists(weights_file(schooling, generation))) {
            run_generation(schooling, generation, log);
        }
    }
    write_atomically(schooling.folder / "weights.bin",
                     read_weights(weights_file(schooling, schooling.generations))->to_bytes());
}

}  // namespace parlor::app::training::checkers
