#include "app/tools/training/checkers/sample.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "app/platform/files.hpp"
#include "engine/core/error.hpp"

namespace parlor::app::training::checkers {
namespace {

/// After this line, the file is the bytes of the samples.
constexpr std::string_view samples_heading = "parlor-checkers-samples 1\n";

template <typename BoardInputs>
bool is_valid(const BasicSample<BoardInputs>& sample) {
    return sample.phase < phase_count && std::abs(sample.value) <= 1 &&
           (sample.turning == 0 || sample.turning == BoardInputs::count / 2 - 1);
}

}  // namespace

template <typename BoardInputs>
void write_samples(const std::filesystem::path& file, const Samples<BoardInputs>& samples) {
    write_atomically(
        file, std::string{samples_heading}.append(reinterpret_cast<const char*>(samples.data()),
                                                  std::span{samples}.size_bytes()));
}

template <typename BoardInputs>
Samples<BoardInputs> read_samples(const std::filesystem::path& file) {
    using Sample = BasicSample<BoardInputs>;
    constexpr int max_megabytes = 256;
    const std::string bytes = read_file(file, max_megabytes);
    if (!bytes.starts_with(samples_heading)) {
        throw InputError{"{} does not hold samples of version 1", file.string()};
    }
    const std::string_view body = std::string_view{bytes}.substr(samples_heading.size());
    std::vector<Sample> samples(body.size() / sizeof(Sample));
    std::ranges::copy(body.substr(0, samples.size() * sizeof(Sample)),
                      reinterpret_cast<char*>(samples.data()));
    if (body.size() % sizeof(Sample) != 0 || !std::ranges::all_of(samples, is_valid<BoardInputs>)) {
        throw InputError{"{} is damaged; remove it to have its games played again", file.string()};
    }
    return samples;
}

template void write_samples(const std::filesystem::path&, const Samples<Inputs>&);
template Samples<Inputs> read_samples(const std::filesystem::path&);
template void write_samples(const std::filesystem::path&, const Samples<LargeInputs>&);
template Samples<LargeInputs> read_samples(const std::filesystem::path&);

}  // namespace parlor::app::training::checkers
