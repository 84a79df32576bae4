#include "engine/checkers/evaluation/network.hpp"

#include <bit>
#include <cstring>
#include <mutex>

#include "assets/embedded.hpp"
#include "engine/core/error.hpp"

namespace parlor::checkers {
namespace {

/// After this line, the file is the bytes of a Weights.
constexpr std::string_view weights_heading = "parlor-checkers-weights 1\n";

static_assert(std::endian::native == std::endian::little);
static_assert(std::has_unique_object_representations_v<Weights>);
static_assert(std::has_unique_object_representations_v<LargeWeights>);

std::string weights_asset(RuleSet set) {
    return set == RuleSet::English ? "checkers/weights.bin"
                                   : fmt::format("checkers/weights-{}.bin", rules_of(set).name);
}

}  // namespace

template <typename BoardInputs>
auto BasicWeights<BoardInputs>::built_in_for(RuleSet set) -> const BasicWeights& {
    struct Slot {
        std::once_flag reading;
        std::unique_ptr<BasicWeights> weights;
    };
    static std::array<Slot, all_rules.size()> slots;
    Slot& slot = slots.at(static_cast<std::size_t>(set));
    std::call_once(slot.reading,
                   [&] { slot.weights = from_bytes(embedded_file(weights_asset(set))); });
    return *slot.weights;
}

template <typename BoardInputs>
auto BasicWeights<BoardInputs>::from_bytes(std::string_view bytes)
    -> std::unique_ptr<BasicWeights> {
    if (!bytes.starts_with(weights_heading)) {
        throw InputError{tr("these are not weights of version 1")};
    }
    bytes.remove_prefix(weights_heading.size());
    if (bytes.size() != sizeof(BasicWeights)) {
        throw InputError{tr("the weights take {size} bytes, not {expected}",
                            {{"size", bytes.size()}, {"expected", sizeof(BasicWeights)}})};
    }
    auto weights = std::make_unique<BasicWeights>();
    std::memcpy(weights.get(), bytes.data(), bytes.size());
    return weights;
}

template <typename BoardInputs>
std::string BasicWeights<BoardInputs>::to_bytes() const {
    return std::string{weights_heading}.append(reinterpret_cast<const char*>(this), sizeof(*this));
}

template struct BasicWeights<Inputs>;
template struct BasicWeights<LargeInputs>;

}  // namespace parlor::checkers
