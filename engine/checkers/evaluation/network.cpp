#include "engine/checkers/evaluation/network.hpp"

#include <bit>
#include <cstring>

#include "assets/embedded.hpp"
#include "engine/core/error.hpp"

namespace parlor::checkers {
namespace {

/// After this line, the file is the bytes of a Weights.
constexpr std::string_view weights_heading = "parlor-checkers-weights 1\n";

static_assert(std::endian::native == std::endian::little);
static_assert(std::has_unique_object_representations_v<Weights>);

}  // namespace

const Weights& Weights::built_in() {
    static const auto weights = from_bytes(embedded_file("checkers/weights.bin"));
    return *weights;
}

std::unique_ptr<Weights> Weights::from_bytes(std::string_view bytes) {
    if (!bytes.starts_with(weights_heading)) {
        throw InputError{tr("these are not weights of version 1")};
    }
    bytes.remove_prefix(weights_heading.size());
    if (bytes.size() != sizeof(Weights)) {
        throw InputError{tr("the weights take {size} bytes, not {expected}",
                            {{"size", bytes.size()}, {"expected", sizeof(Weights)}})};
    }
    auto weights = std::make_unique<Weights>();
    std::memcpy(weights.get(), bytes.data(), bytes.size());
    return weights;
}

std::string Weights::to_bytes() const {
    return std::string{weights_heading}.append(reinterpret_cast<const char*>(this), sizeof(*this));
}

}  // namespace parlor::checkers
