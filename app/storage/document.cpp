#include "app/storage/document.hpp"

#include <algorithm>

#include "app/storage/files.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor {
namespace {

constexpr std::uintmax_t max_document_megabytes = max_document_bytes >> 20U;

/// A notation may open with a comment in braces, but not with `{"name":`.
bool looks_like_json(std::string_view text) {
    constexpr std::size_t enough = 256;
    const std::string opening = plain_text(trimmed(text).substr(0, enough));
    const std::vector<std::string_view> parts = split(opening, '"');
    const bool has_key = parts.size() > 2 && trimmed(parts[2]).starts_with(':');
    return (has_key && trimmed(parts[0]) == "{") ||
           opening.find("\"parlor-record\"") != std::string::npos;
}

}  // namespace

Document read_document_text(std::string bytes, Catalog games, const OnProgress& on_progress,
                            const std::stop_token& stop, Venue venue) {
    if (bytes.size() > max_document_bytes) {
        throw InputError{"it is larger than {} MB", max_document_megabytes};
    }
    std::string text = decode_text(std::move(bytes));
    if (trimmed(text).empty()) {
        throw InputError{"it is empty"};
    }
    if (looks_like_json(text)) {
        Record record = record_from_json(text, games, venue);
        const CatalogEntry* const entry = record.entry;
        return {.entry = entry, .record = std::move(record)};
    }
    // Only one game has a notation. A second would need a way to tell them apart.
    const auto entry = std::ranges::find_if(
        games, [](const CatalogEntry& each) { return each.game().notation() != nullptr; });
    if (entry == games.end()) {
        throw InputError{"it is not a Parlor record"};
    }
    return {.entry = &*entry,
            .collection = entry->game().notation()->read(std::move(text), on_progress, stop)};
}

std::string describe_fault(std::size_t game, const Fault& fault) {
    return fmt::format("game {}, line {}{}: {}", game + 1, fault.line,
                       fault.ply > 0 ? fmt::format(", ply {}", fault.ply) : "", fault.cause);
}

Document open_document(const std::filesystem::path& path, Catalog games,
                       const OnProgress& on_progress, const std::stop_token& stop, Venue venue) {
    std::string bytes = read_file(path, max_document_megabytes);
    try {
        return read_document_text(std::move(bytes), games, on_progress, stop, venue);
    } catch (const FaultyRecordError& error) {
        throw FaultyRecordError{fmt::format("cannot open {}: {}", path.string(), error.what()),
                                error.fault()};
    } catch (const InputError& error) {
        throw InputError{"cannot open {}: {}", path.string(), error.what()};
    }
}

}  // namespace parlor
