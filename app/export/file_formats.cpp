#include "app/export/file_formats.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"
#include "app/export/diagram.hpp"
#include "app/session/annotation.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/notation.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {

std::string ending_of(const std::filesystem::path& path) {
    return lowercase(path.extension().string());
}

std::vector<std::string> known_endings(Catalog games) {
    std::vector<std::string> endings;
    for (const CatalogEntry& entry : games) {
        if (const Notation* const notation = entry.notation()) {
            endings.emplace_back(notation->extension());
        }
    }
    for (const std::string_view ending :
         {record_ending, picture_ending, drawing_ending, video_ending}) {
        endings.emplace_back(ending);
    }
    return endings;
}

std::string usual_ending(const CatalogEntry& entry) {
    const Notation* const notation = entry.notation();
    return std::string{notation != nullptr ? notation->extension() : record_ending};
}

bool is_notation_file(const CatalogEntry& entry, const std::filesystem::path& path) {
    return entry.notation() != nullptr && ending_of(path) == usual_ending(entry);
}

bool is_diagram_file(const std::filesystem::path& path) {
    return ending_of(path) == picture_ending || ending_of(path) == drawing_ending;
}

std::string bytes_for(const Record& record, const std::filesystem::path& path) {
    const std::string ending = ending_of(path);
    if (is_notation_file(*record.entry, path)) {
        return record.entry->notation()->write(transcript_of(record));
    }
    if (is_diagram_file(path)) {
        return diagram_bytes(record, path, default_picture_size);
    }
    if (ending == video_ending) {
        throw InputError{tr("to make a video, save the game and give it to 'parlor convert'")};
    }
    if (ending != record_ending && std::ranges::count(known_endings(catalog()), ending) > 0) {
        throw InputError{tr("a {ending} file cannot hold a game of {game}; end the name in .json",
                            {{"ending", ending}, {"game", tr(record.entry->info().title)}})};
    }
    return to_json(record);
}

}  // namespace parlor::app
