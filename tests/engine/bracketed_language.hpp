#pragma once

#include "engine/core/translation.hpp"

namespace parlor::testing {

/// Puts every message in brackets for as long as it lives.
class BracketedLanguage final : public Translation {
public:
    BracketedLanguage() { use_translation(this); }
    BracketedLanguage(const BracketedLanguage&) = delete;
    BracketedLanguage& operator=(const BracketedLanguage&) = delete;
    ~BracketedLanguage() override { use_translation(nullptr); }

    [[nodiscard]] std::string message(std::string_view english) const override {
        return "[" + std::string{english} + "]";
    }
    [[nodiscard]] std::string message(std::string_view singular, std::string_view plural,
                                      std::uint64_t count) const override {
        return message(count == 1 ? singular : plural);
    }
};

}  // namespace parlor::testing
