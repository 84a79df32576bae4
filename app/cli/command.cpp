#include "app/cli/command.hpp"

#include <map>

#include "engine/core/text.hpp"

namespace parlor::app::cli {
namespace {

std::string allowed_values(const OptionSpec& spec) {
    if (spec.kind != OptionSpec::Kind::Choice) {
        const auto max = largest_value(spec, Frontend::Screen);
        return spec.kind == OptionSpec::Kind::Size
                   ? tr("{min} to {max}, or WIDTHxHEIGHT", {{"min", spec.min}, {"max", max}})
                   : tr("{min} to {max}", {{"min", spec.min}, {"max", max}});
    }
    std::vector<std::string> values;
    values.reserve(spec.choices.size());
    for (const auto& choice : spec.choices) {
        values.push_back(choice.value);
    }
    return one_of(values);
}

}  // namespace

const CatalogEntry& game_named(std::string_view name) {
    return *as_usage([&] { return &find_game(catalog(), name); });
}

CLI::Option* add_optional(CLI::App& flags, const char* name, const char* value_name,
                          std::optional<std::string>& value, const std::string& help) {
    const auto store = [&value](const std::string& given) { value = given; };
    return flags.add_option_function<std::string>(name, store, help)->type_name(value_name);
}

int number_flag(const std::optional<std::string>& text, std::string_view name, int min, int max,
                int fallback) {
    return text ? static_cast<int>(as_usage([&] { return read_integer(*text, name, min, max); }))
                : fallback;
}

int read_jobs(const std::optional<std::string>& text, int usual) {
    constexpr int most = 1024;
    return number_flag(text, "--jobs", 1, most, usual);
}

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

StatePtr read_start(const Game& game, const Options& options,
                    const std::optional<std::string>& position, Frontend frontend) {
    const Options resolved =
        as_usage([&] { return resolve_options(game.info().options, options, frontend); });
    try {
        return position ? game.read_position(*position, resolved) : game.start(resolved);
    } catch (const InputError& error) {
        throw InputError{tr("--position: {cause}", {{"cause", error.what()}})};
    }
}

Match read_unfinished_start(const Game& game, const Options& options,
                            const std::optional<std::string>& position) {
    Match start{game, read_start(game, options, position, Frontend::Protocol)};
    if (const auto outcome = start.outcome()) {
        throw InputError{
            tr("--position: the game is over: {reason}", {{"reason", reason_text(*outcome)}})};
    }
    return start;
}

}  // namespace parlor::app::cli
