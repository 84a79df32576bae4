#include <gtest/gtest.h>

#include "engine/core/random.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::fuzz {
namespace {

/// One byte changed, a stretch cut out, or a stretch of another input put in.
std::string mutated(std::string text, const std::string& donor, Random& random) {
    const std::size_t place = random.below(text.size());
    const std::size_t length = 1 + random.below(8);
    switch (random.below(3)) {
        case 0: return text.replace(place, 1, 1, static_cast<char>(random.next()));
        case 1: return text.erase(place, length);
        default: return text.insert(place, donor.substr(random.below(donor.size()), length));
    }
}

void try_mutations(const Target& target) {
    const std::vector<std::string> seeds = target.seeds();
    const int rounds = target.name == "pdn" ? 2000 : 600;
    for (const std::string& seed : seeds) {
        ASSERT_TRUE(target.check(seed)) << seed;
    }
    Random random{1};
    int accepted = 0;
    for (int round = 0; round < rounds; ++round) {
        const std::string& seed = seeds[random.below(seeds.size())];
        const std::string input = mutated(seed, seeds[random.below(seeds.size())], random);
        ASSERT_NO_THROW(accepted += target.check(input) ? 1 : 0) << input;
    }
    EXPECT_GT(accepted, 0) << "no mutation got past the first check";
}

TEST(Fuzz, EveryReaderSurvivesDamagedInput) {
    for (const Target& target : targets()) {
        SCOPED_TRACE(target.name);
        try_mutations(target);
    }
}

}  // namespace
}  // namespace parlor::fuzz
