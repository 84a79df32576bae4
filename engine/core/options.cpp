#include "engine/core/options.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor {
namespace {

std::string checked_choice(const OptionSpec& spec, std::string_view text) {
    std::vector<std::string> values;
    for (const auto& choice : spec.choices) {
        if (choice.value == text) {
            return choice.value;
        }
        values.push_back(choice.value);
    }
    throw InputError{
        tr("{name} must be {choices}, not {text}",
           {{"name", spec.key}, {"choices", one_of(values)}, {"text", in_quotes(text)}})};
}

std::string checked_size(const OptionSpec& spec, std::string_view text, int max) {
    const auto sides = split(text, 'x');
    const auto fits = [&](std::string_view side) {
        const auto length = to_integer(side);
        return length && *length >= spec.min && *length <= max;
    };
    if (sides.size() > 2 || !std::ranges::all_of(sides, fits)) {
        throw InputError{
            tr("{name} must be N or WIDTHxHEIGHT, each from {min} to {max}, not {text}",
               {{"name", spec.key}, {"min", spec.min}, {"max", max}, {"text", in_quotes(text)}})};
    }
    return size_text(size_option({{spec.key, std::string{text}}}, spec.key));
}

std::string checked_value(const OptionSpec& spec, std::string_view given, Frontend frontend) {
    const std::string text = lowercase(trimmed(given));
    const int max = largest_value(spec, frontend);
    switch (spec.kind) {
        case OptionSpec::Kind::Choice: return checked_choice(spec, text);
        case OptionSpec::Kind::Size: return checked_size(spec, text, max);
        case OptionSpec::Kind::Number: break;
    }
    return std::to_string(read_integer(text, spec.key, spec.min, max));
}

}  // namespace

int largest_value(const OptionSpec& spec, Frontend frontend) {
    return frontend == Frontend::Screen && spec.max_shown > 0 ? spec.max_shown : spec.max;
}

Options resolve_options(std::span<const OptionSpec> specs, const Options& given,
                        Frontend frontend) {
    Options resolved;
    std::vector<std::string> keys;
    for (const OptionSpec& spec : specs) {
        const auto found = given.find(spec.key);
        resolved[spec.key] = found == given.end() ? spec.default_value
                                                  : checked_value(spec, found->second, frontend);
        keys.push_back(spec.key);
    }
    for (const auto& [key, value] : given) {
        if (!resolved.contains(key)) {
            throw InputError{keys.empty()
                                 ? tr("this game has no option {option}; it takes none",
                                      {{"option", in_quotes(key)}})
                                 : tr("this game has no option {option}; it takes {options}",
                                      {{"option", in_quotes(key)}, {"options", one_of(keys)}})};
        }
    }
    return resolved;
}

int number_option(const Options& options, const std::string& key) {
    return static_cast<int>(to_integer(options.at(key)).value());
}

Extent size_option(const Options& options, const std::string& key) {
    const auto sides = split(options.at(key), 'x');
    return {static_cast<int>(to_integer(sides.front()).value()),
            static_cast<int>(to_integer(sides.back()).value())};
}

std::string size_text(Extent size) {
    return size.width == size.height ? std::to_string(size.width)
                                     : fmt::format("{}x{}", size.width, size.height);
}

}  // namespace parlor
