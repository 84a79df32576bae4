#include "app/storage/document.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "app/platform/files.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_file.hpp"

namespace parlor::app {
namespace {

/// A notation may open with a comment in braces, but not with `{"name":`.
bool looks_like_json(std::string_view text) {
    constexpr std::size_t enough = 256;
    const std::string opening = plain_text(trimmed(text).substr(0, enough));
    const std::vector<std::string_view> parts = split(opening, '"');
    const bool has_key = parts.size() > 2 && trimmed(parts[2]).starts_with(':');
    return (has_key && trimmed(parts[0]) == "{") ||
           opening.find("\"parlor-record\"") != std::string::npos;
}

/// Only one game has a notation. A second would need a way to tell them apart.
const CatalogEntry& entry_with_notation(Catalog games) {
    const auto entry = std::ranges::find_if(
        games, [](const CatalogEntry& each) { return each.notation() != nullptr; });
    if (entry == games.end()) {
        throw InputError{tr("it is not a Parlor record")};
    }
    return *entry;
}

/// A huge file is refused by its start if it is one game, which is much quicker than reading it.
void refuse_huge_game(const std::filesystem::path& path, Catalog games,
                      const std::string& encoding) {
    constexpr std::size_t more_than_a_game_megabytes = 33;
    std::string start =
        read_start_of_large_file(path, more_than_a_game_megabytes, max_record_megabytes);
    if (start.empty()) {
        return;
    }
    try {
        const std::string text = decode(std::move(start), encoding).text;
        if (looks_like_json(text)) {
            require_record_size(std::filesystem::file_size(path));
        }
        entry_with_notation(games).notation()->check_start(text);
    } catch (const InputError& error) {
        throw InputError{cannot_open(path, error)};
    }
}

}  // namespace

Document read_document_text(std::string text, Catalog games, const RulesChoice& rules,
                            const OnProgress& on_progress, const std::stop_token& stop,
                            Frontend frontend) {
    if (trimmed(text).empty()) {
        throw InputError{tr("it is empty")};
    }
    if (looks_like_json(text)) {
        require_record_size(text.size());
        const std::size_t digest = digest_of(text);
        take_unreadable_parts(text);
        Record record = record_from_json(text, games, frontend);
        const CatalogEntry* const entry = record.entry;
        return {.entry = entry, .record = std::move(record), .digest = digest};
    }
    const CatalogEntry& entry = entry_with_notation(games);
    auto collection = entry.notation()->read_under(rules, std::move(text), on_progress, stop);
    const Collection::AssumedRules assumed = collection->assumed_rules();
    return {.entry = &entry,
            .collection = std::move(collection),
            .assumed_rules = assumed.names,
            .should_mention_rules =
                !assumed.names.empty() && rules.named.empty() && !assumed.is_unsurprising};
}

OptionSpec rules_option(const CatalogEntry& entry) {
    const auto& options = entry.info().options;
    const auto found = std::ranges::find(options, "rules", &OptionSpec::key);
    return found != options.end() && entry.notation() != nullptr ? *found : OptionSpec{};
}

OptionSpec rules_option_of_files(Catalog games) {
    return rules_option(entry_with_notation(games));
}

std::string choice_label(const OptionSpec& option, std::string_view value) {
    const auto found = std::ranges::find(option.choices, value, &OptionSpec::Choice::value);
    return found != option.choices.end() ? tr(found->label) : std::string{value};
}

std::string assumed_rules_label(const Document& document) {
    std::vector<std::string> labels;
    labels.reserve(document.assumed_rules.size());
    for (const std::string& name : document.assumed_rules) {
        labels.push_back(choice_label(rules_option(*document.entry), name));
    }
    return fmt::format("{}", fmt::join(labels, ", "));
}

std::string describe_parse_error(std::size_t game, const ParseError& error) {
    if (error.ply == 0) {
        return tr("game {number}, line {line}: {cause}",
                  {{"number", game + 1}, {"line", error.line}, {"cause", error.cause}});
    }
    return tr(
        "game {number}, line {line}, ply {ply}: {cause}",
        {{"number", game + 1}, {"line", error.line}, {"ply", error.ply}, {"cause", error.cause}});
}

Document open_document(const std::filesystem::path& path, Catalog games,
                       const ReadingChoices& choices, const OnProgress& on_progress,
                       const std::stop_token& stop, Frontend frontend) {
    refuse_huge_game(path, games, choices.encoding);
    std::string bytes = read_file(path, max_document_megabytes);
    try {
        DecodedText decoded = decode(std::move(bytes), choices.encoding);
        Document document = read_document_text(std::move(decoded.text), games, choices.rules,
                                               on_progress, stop, frontend);
        document.path = path;
        document.encoding = std::move(decoded.encoding);
        document.is_encoding_named = !choices.encoding.empty();
        return document;
    } catch (const std::bad_alloc&) {
        throw InputError{
            tr("cannot open {file}: there is not enough memory", {{"file", path.string()}})};
    } catch (const IllegalRecordError& error) {
        throw IllegalRecordError{cannot_open(path, error), error.location()};
    } catch (const InputError& error) {
        throw InputError{cannot_open(path, error)};
    }
}

}  // namespace parlor::app
