#include "engine/core/translation.hpp"

#include <atomic>
#include <utility>

#include <fmt/args.h>
#include <fmt/format.h>

namespace parlor {
namespace {

std::atomic<const Translation*> translation_in_use{nullptr};

thread_local bool is_english_forced = false;

const Translation* current_translation() {
    return is_english_forced ? nullptr : translation_in_use.load();
}

using FormatArguments = fmt::dynamic_format_arg_store<fmt::format_context>;

std::string with_places_filled(const std::string& message, MessageArguments arguments,
                               FormatArguments&& values = {}) {
    for (const MessageArgument& argument : arguments) {
        values.push_back(fmt::arg(argument.name, argument.value));
    }
    return fmt::vformat(message, values);
}

}  // namespace

void use_translation(const Translation* translation) {
    translation_in_use = translation;
}

std::string tr(std::string_view english) {
    const Translation* const translation = current_translation();
    return translation != nullptr ? translation->message(english) : std::string{english};
}

std::string tr(std::string_view english, MessageArguments arguments) {
    return with_places_filled(tr(english), arguments);
}

std::string tr_in(std::string_view context, std::string_view english) {
    const Translation* const translation = current_translation();
    return translation != nullptr ? translation->message_in(context, english)
                                  : std::string{english};
}

std::string tr_plural(std::string_view singular, std::string_view plural, std::uint64_t count,
                      MessageArguments arguments) {
    const Translation* const translation = current_translation();
    const std::string_view english = count == 1 ? singular : plural;
    FormatArguments values;
    values.push_back(fmt::arg("count", count));
    return with_places_filled(translation != nullptr ? translation->message(singular, plural, count)
                                                     : std::string{english},
                              arguments, std::move(values));
}

EnglishScope::EnglishScope() : was_forced_{std::exchange(is_english_forced, true)} {}

EnglishScope::~EnglishScope() {
    is_english_forced = was_forced_;
}

std::string in_english(const std::function<std::string()>& words) {
    const EnglishScope scope;
    return words();
}

}  // namespace parlor
