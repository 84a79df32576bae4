#pragma once

#include <string>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::testing {

/// While it lives, the program speaks a made-up language that has no ASCII letters and is 40%
/// longer than English. Any English that still shows was not marked for translation.
class PseudoLanguage final : public Translation {
public:
    PseudoLanguage() { use_translation(this); }
    PseudoLanguage(const PseudoLanguage&) = delete;
    PseudoLanguage& operator=(const PseudoLanguage&) = delete;
    ~PseudoLanguage() override { use_translation(nullptr); }

    [[nodiscard]] std::string message(std::string_view english) const override {
        static const std::vector<std::string_view> letters =
            words("á ƀ ç đ é ƒ ğ ĥ í ĵ ķ ł ɱ ñ ó þ ʠ ŕ š ť ú ʋ ŵ ẋ ý ž");
        std::string text;
        bool is_in_place = false;
        std::size_t characters = 0;
        std::size_t added = 0;
        for (const char c : english) {
            is_in_place = c == '{' || (is_in_place && c != '}');
            characters += is_in_place ? 0 : 1;
            const char small = lowercase({&c, 1}).front();
            if (is_in_place || small < 'a' || small > 'z') {
                text += c;
                continue;
            }
            const std::string_view letter = letters.at(static_cast<std::size_t>(small - 'a'));
            for (text += letter; 10 * added < 4 * characters; ++added) {
                text += letter;
            }
        }
        return text;
    }

    [[nodiscard]] std::string message(std::string_view singular, std::string_view plural,
                                      std::uint64_t count) const override {
        return message(count == 1 ? singular : plural);
    }
};

}  // namespace parlor::testing
