#include "app/protocol/arguments.hpp"

#include <charconv>

#include "app/session/levels.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

bool read_on_off(std::string_view text, std::string_view what) {
    const std::string word = lowercase(text);
    if (word != "on" && word != "off") {
        throw InputError{tr("{name} must be on or off, not {text}",
                            {{"name", what}, {"text", in_quotes(text)}})};
    }
    return word == "on";
}

std::optional<std::int64_t> take_integer(Options& pairs, const std::string& key, std::int64_t min,
                                         std::int64_t max) {
    const auto pair = pairs.extract(key);
    return pair ? std::optional{read_integer(pair.mapped(), key, min, max)} : std::nullopt;
}

}  // namespace

Options read_pairs(std::span<const std::string_view> pairs) {
    Options values;
    for (const std::string_view pair : pairs) {
        const auto parts = split(pair, '=');
        if (parts.size() != 2 || parts[0].empty()) {
            throw InputError{tr("expected key=value, not {text}", {{"text", in_quotes(pair)}})};
        }
        if (!values.emplace(lowercase(parts[0]), parts[1]).second) {
            throw InputError{tr("{text} is given twice", {{"text", in_quotes(parts[0])}})};
        }
    }
    return values;
}

Limits read_limits(const Options& pairs) {
    Limits limits;
    for (const auto& [key, value] : pairs) {
        if (key == "ms") {
            limits.time = Milliseconds{read_integer(value, key, 0, longest_search.count())};
        } else if (key == "depth") {
            limits.depth = static_cast<int>(read_integer(value, key, 1, deepest_search));
        } else if (key == "nodes") {
            limits.nodes =
                static_cast<std::uint64_t>(read_integer(value, key, 1, most_search_nodes));
        } else if (key == "level") {
            limits.level = static_cast<int>(read_integer(value, key, min_level, max_level));
        } else if (key == "threads") {
            limits.threads = static_cast<int>(read_integer(value, key, 1, Resources::most_threads));
        } else if (key == "book") {
            limits.use_book = read_on_off(value, key);
        } else if (key == "tables") {
            limits.use_tables = read_on_off(value, key);
        } else if (key == "memory") {
            throw InputError{tr("memory goes only with level=max")};
        } else if (key == "clock" || key == "inc" || key == "togo" || key == "ponder") {
            throw InputError{
                tr("{key} goes only with the protocol's go level=max", {{"key", key}})};
        } else {
            throw InputError{
                tr("there is no limit {text}; use ms, depth, nodes, level, threads, book or tables",
                   {{"text", in_quotes(key)}})};
        }
    }
    return limits;
}

std::optional<Resources> take_maximum(Options& pairs) {
    const auto level = pairs.find("level");
    if (level == pairs.end() || !names_maximum(level->second)) {
        return std::nullopt;
    }
    pairs.erase(level);
    const Resources usual;
    const auto cores = take_integer(pairs, "threads", 1, Resources::most_threads);
    const auto megabytes = take_integer(pairs, "memory", 1, Resources::most_megabytes());
    return Resources{static_cast<int>(cores.value_or(usual.cores)),
                     static_cast<int>(megabytes.value_or(usual.megabytes))};
}

std::optional<ClockReading> take_clock(Options& pairs) {
    const auto left = take_integer(pairs, "clock", 0, longest_search.count());
    const auto increment = take_integer(pairs, "inc", 0, longest_search.count());
    const auto moves = take_integer(pairs, "togo", 1, most_moves_to_go);
    if (!left && (increment || moves)) {
        throw InputError{tr("inc and togo need clock, which is the time that is left")};
    }
    if (!left) {
        return std::nullopt;
    }
    return ClockReading{Milliseconds{*left}, Milliseconds{increment.value_or(0)},
                        moves ? std::optional{static_cast<int>(*moves)} : std::nullopt};
}

bool take_switch(Options& pairs, const std::string& key) {
    const auto pair = pairs.extract(key);
    return pair && read_on_off(pair.mapped(), key);
}

double read_decimal(std::string_view text, std::string_view what, double min, double max) {
    const std::string_view digits = text.substr(text.starts_with('+') ? 1 : 0);
    const char* const last = std::to_address(digits.end());
    double number = 0;
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), last, number);
    // "nan" fails both comparisons.
    const bool is_in_range = number >= min && number <= max;
    if (error != std::errc{} || end != last || !is_in_range) {
        throw InputError{tr("{name} must be a number from {min} to {max}, not {text}",
                            {{"name", what},
                             {"min", fmt::format("{:g}", min)},
                             {"max", fmt::format("{:g}", max)},
                             {"text", in_quotes(text)}})};
    }
    return number;
}

}  // namespace parlor::app
