#include "app/storage/document.hpp"

#include <algorithm>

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

Document read_document_text(std::string text, Catalog games, const OnProgress& on_progress,
                            const std::stop_token& stop, Frontend frontend) {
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
    return {.entry = &entry,
            .collection = entry.notation()->read_decoded(std::move(text), on_progress, stop)};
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
                       const std::string& encoding, const OnProgress& on_progress,
                       const std::stop_token& stop, Frontend frontend) {
    refuse_huge_game(path, games, encoding);
    std::string bytes = read_file(path, max_document_megabytes);
    try {
        DecodedText decoded = decode(std::move(bytes), encoding);
        Document document =
            read_document_text(std::move(decoded.text), games, on_progress, stop, frontend);
        document.path = path;
        document.encoding = std::move(decoded.encoding);
        document.is_encoding_named = !encoding.empty();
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
