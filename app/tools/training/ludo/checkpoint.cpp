#include "app/tools/training/ludo/checkpoint.hpp"

#include <cstring>
#include <type_traits>

#include "app/platform/files.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

// A file is the signature, a line of "seed games played", and the Learner as it lies in memory.
// Under house rules, the line ends with their name.
namespace parlor::app::training::ludo {
namespace {

constexpr std::string_view checkpoint_signature = "parlor ludo checkpoint 1\n";
static_assert(std::is_trivially_copyable_v<Learner>);

void read_into(Checkpoint& run, std::string_view bytes) {
    if (!bytes.starts_with(checkpoint_signature)) {
        throw InputError{"it is not a checkpoint of version 1"};
    }
    bytes.remove_prefix(checkpoint_signature.size());
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    const auto numbers = words(line);
    if (numbers.size() < 3 || numbers.size() > 4 ||
        bytes.size() != line.size() + 1 + sizeof(Learner)) {
        throw InputError{"it is cut short or damaged"};
    }
    if (numbers[0] != std::to_string(run.seed) || numbers[1] != std::to_string(run.games)) {
        throw InputError{"it belongs to a run with --seed {} and --games {}", in_quotes(numbers[0]),
                         in_quotes(numbers[1])};
    }
    if (const std::string_view rules = numbers.size() > 3 ? numbers[3] : presets.front().name;
        rules != run.preset->name) {
        throw InputError{"it belongs to a run with --rules {}", in_quotes(rules)};
    }
    run.played = static_cast<std::uint64_t>(
        read_integer(numbers[2], "the games played", 0, static_cast<std::int64_t>(run.games)));
    std::memcpy(run.learner.get(), bytes.substr(line.size() + 1).data(), sizeof(Learner));
}

}  // namespace

Checkpoint Checkpoint::open(const std::filesystem::path& path, std::uint64_t seed,
                            std::uint64_t games, const Preset& preset) {
    Checkpoint run{seed, games, &preset};
    if (!std::filesystem::exists(path)) {
        Random random{seed};
        run.learner->randomize(random);
        return run;
    }
    constexpr int max_megabytes = 16;
    const std::string bytes = read_file(path, max_megabytes);
    try {
        read_into(run, bytes);
    } catch (const InputError& error) {
        throw InputError{"cannot resume from {}: {}", path.string(), error.what()};
    }
    return run;
}

void Checkpoint::save(const std::filesystem::path& path) const {
    const std::string rules = preset->rules.empty() ? "" : fmt::format(" {}", preset->name);
    std::string bytes =
        fmt::format("{}{} {} {}{}\n", checkpoint_signature, seed, games, played, rules);
    write_atomically(path,
                     bytes.append(reinterpret_cast<const char*>(learner.get()), sizeof(Learner)));
}

}  // namespace parlor::app::training::ludo
