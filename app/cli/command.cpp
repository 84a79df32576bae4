#include "app/cli/command.hpp"

#include <map>

#include "engine/core/text.hpp"

namespace parlor {
namespace {

std::string allowed_values(const OptionSpec& spec) {
    if (spec.kind != OptionSpec::Kind::Choice) {
        return fmt::format("{} to {}{}", spec.min, largest_value(spec, Venue::Screen),
                           spec.kind == OptionSpec::Kind::Size ? ", or WIDTHxHEIGHT" : "");
    }
    std::vector<std::string> values;
    for (const auto& choice : spec.choices) {
        values.push_back(choice.value);
    }
    return one_of(values);
}

}  // namespace

void add_game_option_flags(CLI::App& flags, Catalog games, Options& options) {
    std::map<std::string, std::string> help;
    for (const CatalogEntry& entry : games) {
        for (const OptionSpec& spec : entry.info().options) {
            std::string& text = help[spec.key];
            text += fmt::format("{}{}: {}", text.empty() ? "" : "; ", entry.info().name,
                                allowed_values(spec));
        }
    }
    for (const auto& [key, text] : help) {
        const auto store = [&options, key = key](const std::string& value) {
            options[key] = value;
        };
        flags.add_option_function<std::string>("--" + key, store, text)->type_name("VALUE");
    }
}

}  // namespace parlor
