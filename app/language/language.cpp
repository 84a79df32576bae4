#include "app/language/language.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

class CompiledTranslation final : public Translation {
public:
    explicit CompiledTranslation(const Language& language) : plural_form_{language.plural_form} {
        for (const std::string_view message : split(language.messages, '\0')) {
            const std::size_t end = message.find('\1');
            // The file's header is the translation of the empty message.
            if (end != 0 && end != std::string_view::npos) {
                forms_.emplace(message.substr(0, end), split(message.substr(end + 1), '\1'));
            }
        }
    }

    [[nodiscard]] std::string message(std::string_view english) const override {
        return form(english, 0, english);
    }

    [[nodiscard]] std::string message(std::string_view singular, std::string_view plural,
                                      std::uint64_t count) const override {
        return form(std::string{singular}.append("\2").append(plural), plural_form_(count),
                    count == 1 ? singular : plural);
    }

    [[nodiscard]] std::string message_in(std::string_view context,
                                         std::string_view english) const override {
        return form(std::string{context}.append("\4").append(english), 0, message(english));
    }

private:
    [[nodiscard]] std::string form(std::string_view key, std::size_t index,
                                   std::string_view english) const {
        const auto found = forms_.find(key);
        const bool is_translated =
            found != forms_.end() && index < found->second.size() && !found->second[index].empty();
        return std::string{is_translated ? found->second[index] : english};
    }

    std::size_t (*plural_form_)(std::uint64_t);
    std::unordered_map<std::string_view, std::vector<std::string_view>> forms_;
};

const Language* find_language(std::string_view name) {
    std::string code = lowercase(name.substr(0, name.find_first_of(".@")));
    std::ranges::replace(code, '-', '_');
    for (const std::string& wanted : {code, code.substr(0, code.find('_'))}) {
        for (const Language& language : languages()) {
            if (lowercase(language.code) == wanted) {
                return &language;
            }
        }
    }
    return nullptr;
}

}  // namespace

const Language& language_for(std::string_view chosen, const std::vector<std::string>& of_system) {
    const Language* found = find_language(chosen);
    for (const std::string& name : of_system) {
        found = found != nullptr ? found : find_language(name);
    }
    return found != nullptr ? *found : languages().front();
}

std::unique_ptr<Translation> translation_into(const Language& language) {
    return language.messages.empty() ? nullptr : std::make_unique<CompiledTranslation>(language);
}

LanguageInUse::~LanguageInUse() {
    if (current_ != languages().data()) {
        use_translation(nullptr);
    }
}

void LanguageInUse::change_to(const Language& language) {
    // None is ever dropped, because another thread may still be reading it.
    static std::map<std::string_view, std::unique_ptr<Translation>> translations;
    if (std::exchange(current_, &language) == &language) {
        return;
    }
    std::unique_ptr<Translation>& translation = translations[language.code];
    if (!translation) {
        translation = translation_into(language);
    }
    use_translation(translation.get());
}

}  // namespace parlor::app
