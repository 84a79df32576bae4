#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/language/translated_languages.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {

/// The language that `chosen` names, or else the first of the system's that Parlor has, or else
/// English. A country's variety, such as "es-MX", is served by its language.
[[nodiscard]] const Language& language_for(std::string_view chosen,
                                           const std::vector<std::string>& of_system);

/// A message that `language` lacks stays English.
[[nodiscard]] std::unique_ptr<Translation> translation_into(const Language& language);

/// Sets the language of the whole program, which is English again once this has gone.
class LanguageInUse {
public:
    LanguageInUse() = default;
    explicit LanguageInUse(const Language& language) { change_to(language); }
    LanguageInUse(const LanguageInUse&) = delete;
    LanguageInUse& operator=(const LanguageInUse&) = delete;
    ~LanguageInUse();

    void change_to(const Language& language);

private:
    const Language* current_ = languages().data();
};

}  // namespace parlor::app
