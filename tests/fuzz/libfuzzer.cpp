// What libFuzzer calls. docs/pdn.md says how to run it.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include <fmt/format.h>

#include "tests/fuzz/targets.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::fuzz {
namespace {

const Target& chosen_target() {
    const char* const name = std::getenv("FUZZ");
    const auto found = std::ranges::find(targets(), name != nullptr ? name : "", &Target::name);
    if (found == targets().end()) {
        throw std::invalid_argument{"set FUZZ to pdn, position, record or protocol"};
    }
    return *found;
}

}  // namespace

int plant_seeds(const int* argc, char*** argv) asm("LLVMFuzzerInitialize");
int try_input(const char* data, std::size_t size) asm("LLVMFuzzerTestOneInput");

/// Puts the seeds in the corpus, which is the last argument if that is a folder.
int plant_seeds(const int* argc, char*** argv) {
    if (const std::filesystem::path corpus = (*argv)[*argc - 1]; is_directory(corpus)) {
        int number = 0;
        for (const std::string& seed : chosen_target().seeds()) {
            std::ofstream{corpus / fmt::format("seed-{}", ++number), std::ios::binary} << seed;
        }
    }
    return 0;
}

int try_input(const char* data, std::size_t size) {
    static const Target& target = chosen_target();
    target.check({data, size});
    return 0;
}

}  // namespace parlor::fuzz
