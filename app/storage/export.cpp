#include "app/storage/export.hpp"

#include <fmt/format.h>

#include "app/storage/document.hpp"
#include "app/storage/files.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/notation.hpp"
#include "engine/core/text.hpp"

namespace parlor {
namespace {

bool has_contents(const std::filesystem::path& path) {
    std::error_code absent;
    return std::filesystem::file_size(path, absent) > 0 && !absent;
}

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code absent;
    return std::filesystem::equivalent(a, b, absent);
}

bool is_in_own_notation(const Record& record, const Origin& origin,
                        const std::filesystem::path& path) {
    const Notation* const notation = record.entry->game().notation();
    if (is_same_file(path, origin.path)) {
        return origin.is_collection;
    }
    return notation != nullptr && notation->extension() == lowercase(path.extension().string());
}

/// Another program may have changed the file since. A faulty game is never replaced, because what
/// follows its fault was not read and would be lost.
bool still_holds(const Collection& games, const Origin& origin) {
    if (!origin.as_stored || origin.index >= games.size() ||
        games.summary(origin.index).fault != nullptr) {
        return false;
    }
    const Transcript found = games.transcript(origin.index);
    return found.tags == origin.as_stored->tags && found.tree == origin.as_stored->tree;
}

}  // namespace

bool would_overwrite(const Record& record, const Origin& origin,
                     const std::filesystem::path& path) {
    return has_contents(path) && !is_in_own_notation(record, origin, path) &&
           !is_same_file(path, origin.path);
}

std::string export_game(const Record& record, const std::filesystem::path& path, Origin& origin) {
    const std::string name = path.filename().string();
    if (!is_in_own_notation(record, origin, path)) {
        write_atomically(path, record_text_for(record, path));
        origin = {path};
        return "Saved " + name;
    }

    const Notation& notation = *record.entry->game().notation();
    const Transcript transcript = transcript_of(record);
    const std::string alone = notation.write(transcript);
    Origin saved{path, true, 0, notation.read(alone, {}, {})->transcript(0)};
    const auto others =
        has_contents(path) ? open_document(path, {record.entry, 1}, {}, {}).collection : nullptr;
    if (has_contents(path) && !others) {
        throw InputError{"{} holds a record, to which no game can be added", name};
    }
    if (others) {
        const bool replaces = is_same_file(path, origin.path) && still_holds(*others, origin);
        saved.index = replaces ? origin.index : others->size();
    }
    write_atomically(path, others ? others->text_with(saved.index, transcript) : alone);
    origin = std::move(saved);
    return origin.index == 0 ? "Saved " + name
                             : fmt::format("Saved as game {} of {}", origin.index + 1, name);
}

}  // namespace parlor
