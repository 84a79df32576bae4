#pragma once

#include "engine/core/notation.hpp"

namespace parlor::checkers {

/// Portable Draughts Notation.
class Pdn final : public Notation {
public:
    [[nodiscard]] std::string_view extension() const override { return ".pdn"; }
    [[nodiscard]] std::string write(const Match& match, const Heading& heading) const override;
};

}  // namespace parlor::checkers
