#pragma once

#include "engine/core/notation.hpp"

namespace parlor::checkers {

/// Portable Draughts Notation, which docs/pdn.md describes.
class Pdn final : public Notation {
public:
    [[nodiscard]] std::string_view extension() const override { return ".pdn"; }
    [[nodiscard]] std::string write(const Transcript& transcript) const override;
    [[nodiscard]] std::shared_ptr<const Collection> read(
        std::string bytes, const OnProgress& on_progress,
        const std::stop_token& stop) const override;
    [[nodiscard]] std::shared_ptr<const Collection> read_decoded(
        std::string text, const OnProgress& on_progress,
        const std::stop_token& stop) const override;
    [[nodiscard]] std::shared_ptr<const Collection> read_under(
        const RulesChoice& rules, std::string text, const OnProgress& on_progress,
        const std::stop_token& stop) const override;
    void check_start(std::string_view text) const override;
    [[nodiscard]] std::string write_plain(const Transcript& transcript) const override;
    [[nodiscard]] std::string rewrite(const Collection& collection) const override;
    [[nodiscard]] std::string rewrite_plain(const Collection& collection) const override;
};

}  // namespace parlor::checkers
