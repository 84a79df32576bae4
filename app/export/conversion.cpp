#include "app/export/conversion.hpp"

#include <algorithm>

#include "app/export/file_formats.hpp"
#include "app/session/annotation.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

Converted whole_collection(const Collection& collection, const Notation& notation, bool is_plain) {
    Converted converted{.bytes = is_plain ? notation.rewrite_plain(collection)
                                          : notation.rewrite(collection)};
    for (std::size_t game = 0; game < collection.size(); ++game) {
        if (const ParseError* const fault = collection.summary(game).fault) {
            converted.remarks.push_back(
                tr("copied as it was: {error}", {{"error", describe_parse_error(game, *fault)}}));
        }
    }
    if (const std::string diagnosis = collection.diagnosis(); !diagnosis.empty()) {
        converted.remarks.push_back(diagnosis);
    }
    return converted;
}

Record chosen_game(const Document& document, const Conversion& conversion, Converted& converted) {
    const std::size_t count = document.collection ? document.collection->size() : 1;
    const std::size_t game = conversion.game.value_or(1) - 1;
    if (game >= count) {
        throw InputError{tr("there is no game {number}: the file has {total}",
                            {{"number", game + 1}, {"total", count}})};
    }
    if (document.record) {
        return *document.record;
    }
    if (count > 1 && !conversion.game) {
        converted.remarks.push_back(
            tr("took game 1 of {total}; --game N takes another", {{"total", count}}));
    }
    const Collection::Summary summary = document.collection->summary(game);
    if (summary.fault != nullptr && summary.fault->ply > 0) {
        if (!conversion.ply) {
            throw InputError{tr(
                "{error}; --ply {ply} takes the sound moves",
                {{"error", describe_parse_error(game, *summary.fault)}, {"ply", summary.plies}})};
        }
        converted.remarks.push_back(
            tr("left out: {error}", {{"error", describe_parse_error(game, *summary.fault)}}));
    }
    Record record =
        record_of(*document.entry, document.collection->transcript_with_surroundings(game));
    // The same input then always gives the same output.
    record.started.clear();
    return record;
}

void stop_at(Record& record, std::size_t ply) {
    if (ply > record.match.length()) {
        throw InputError{tr("there is no ply {ply}: the game has {total}",
                            {{"ply", ply}, {"total", record.match.length()}})};
    }
    record.match.go_to(ply);
    if (!record.study || ply == record.match.length()) {
        return;
    }
    MoveTree& tree = record.study->tree;
    const MoveTree::Id last = ply == 0 ? MoveTree::root : tree.main_line()[ply - 1];
    while (!tree.children(last).empty()) {
        tree.remove(tree.children(last).back());
    }
    set_result(*record.study, std::nullopt);
}

}  // namespace

void check_conversion(const Conversion& conversion, Catalog games) {
    const std::vector<std::string> endings = known_endings(games);
    const std::string ending = ending_of(conversion.output);
    if (std::ranges::find(endings, ending) == endings.end()) {
        throw InputError{tr("the name {name} must end in {endings}",
                            {{"name", in_quotes(conversion.output.filename().string())},
                             {"endings", one_of(endings)}})};
    }
    const bool is_diagram = is_diagram_file(conversion.output);
    if (conversion.size && !is_diagram && ending != video_ending) {
        throw InputError{tr("--size is only for a .png or .svg diagram, or an .mp4 video")};
    }
    if (conversion.diagram != render::DiagramStyle{} && !is_diagram) {
        throw InputError{tr("--print, --flip and --caption are only for a .png or .svg diagram")};
    }
    const auto is_own = [&](const CatalogEntry& entry) {
        return is_notation_file(entry, conversion.output);
    };
    if (conversion.is_plain && std::ranges::none_of(games, is_own)) {
        throw InputError{tr("--plain is only for a {ending} file", {{"ending", endings.front()}})};
    }
}

Converted convert(const Document& document, const Conversion& conversion) {
    const std::string ending = ending_of(conversion.output);
    const Notation* const notation = document.entry->notation();
    if (document.collection && ending == notation->extension() && !conversion.game &&
        !conversion.ply) {
        return whole_collection(*document.collection, *notation, conversion.is_plain);
    }

    Converted converted;
    Record record = chosen_game(document, conversion, converted);
    if (conversion.ply) {
        stop_at(record, *conversion.ply);
    }
    if (is_diagram_file(conversion.output)) {
        converted.bytes =
            diagram_bytes(record, conversion.output, conversion.size.value_or(default_picture_size),
                          conversion.diagram);
        return converted;
    }
    const std::size_t undone = record.match.length() - record.match.ply();
    if (undone > 0 && ending != record_ending && !record.study && !conversion.ply) {
        converted.remarks.push_back(
            tr("left out the moves that were undone; --ply {ply} keeps them",
               {{"ply", record.match.length()}}));
    }
    converted.bytes = conversion.is_plain && notation != nullptr
                          ? notation->write_plain(transcript_of(record))
                          : bytes_for(record, conversion.output);
    return converted;
}

}  // namespace parlor::app
