#include "app/protocol/arguments.hpp"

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
    constexpr std::int64_t one_week_ms = 7LL * 24 * 60 * 60 * 1000;
    constexpr std::int64_t most_nodes = 1'000'000'000'000'000;
    constexpr int deepest = 127;
    constexpr int most_threads = 64;

    Limits limits;
    for (const auto& [key, value] : pairs) {
        if (key == "ms") {
            limits.time = Milliseconds{read_integer(value, key, 0, one_week_ms)};
        } else if (key == "depth") {
            limits.depth = static_cast<int>(read_integer(value, key, 1, deepest));
        } else if (key == "nodes") {
            limits.nodes = static_cast<std::uint64_t>(read_integer(value, key, 1, most_nodes));
        } else if (key == "level") {
            limits.level = static_cast<int>(read_integer(value, key, min_level, max_level));
        } else if (key == "threads") {
            limits.threads = static_cast<int>(read_integer(value, key, 1, most_threads));
        } else if (key == "book") {
            limits.use_book = read_on_off(value, key);
        } else if (key == "tables") {
            limits.use_tables = read_on_off(value, key);
        } else {
            throw InputError{
                tr("there is no limit {text}; use ms, depth, nodes, level, threads, book or tables",
                   {{"text", in_quotes(key)}})};
        }
    }
    return limits;
}

}  // namespace parlor::app
