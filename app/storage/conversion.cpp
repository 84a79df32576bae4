#include "app/storage/conversion.hpp"

#include <algorithm>

#include "app/storage/record_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "render/views/view.hpp"

namespace parlor {
namespace {

constexpr std::string_view picture_ending = ".png";
constexpr std::string_view record_ending = ".json";
constexpr std::string_view video_ending = ".mp4";
constexpr std::size_t default_picture_size = 800;

std::string output_ending(const Conversion& conversion) {
    return lowercase(conversion.output.extension().string());
}

std::string diagram_png(const Record& record, std::size_t longer_side) {
    // A record of a match between engines may be of a board too large to draw.
    static_cast<void>(resolve_options(record.entry->info().options, record.match.state().options(),
                                      Venue::Screen));
    const std::unique_ptr<View> view = record.entry->view_factory()();
    const float aspect = view->aspect(record.match.state());
    const auto side = static_cast<float>(longer_side);
    Image image{rounded(side * std::min(aspect, 1.0F)), rounded(side / std::max(aspect, 1.0F))};
    Fonts fonts;
    const Canvas canvas{image, fonts};
    Scene scene{.match = record.match, .theme = themes().front(), .area = canvas.bounds()};
    for (const Switch& setting : view->switches()) {
        if (setting.is_on_by_default) {
            scene.switches.insert(setting.key);
        }
    }
    canvas.fill(canvas.bounds(), scene.theme.table);
    view->draw(canvas, scene);
    return encode_png(std::move(image));
}

Converted whole_collection(const Collection& collection, const Notation& notation) {
    Converted converted{.bytes = notation.rewrite(collection)};
    for (std::size_t game = 0; game < collection.size(); ++game) {
        if (const Fault* const fault = collection.summary(game).fault) {
            converted.remarks.push_back("copied as it was: " + describe_fault(game, *fault));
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
        throw InputError{"there is no game {}: the file has {}", game + 1, count};
    }
    if (document.record) {
        return *document.record;
    }
    if (count > 1 && !conversion.game) {
        converted.remarks.push_back(
            fmt::format("took game 1 of {}; --game N takes another", count));
    }
    const Collection::Summary summary = document.collection->summary(game);
    if (summary.fault != nullptr && summary.fault->ply > 0) {
        if (!conversion.ply) {
            throw InputError{"{}; --ply {} takes the sound moves",
                             describe_fault(game, *summary.fault), summary.plies};
        }
        converted.remarks.push_back("left out: " + describe_fault(game, *summary.fault));
    }
    Record record = record_of(*document.entry, document.collection->transcript(game));
    // The same input then always gives the same output.
    record.started.clear();
    return record;
}

void stop_at(Record& record, std::size_t ply) {
    if (ply > record.match.length()) {
        throw InputError{"there is no ply {}: the game has {}", ply, record.match.length()};
    }
    record.match.go_to(ply);
    if (!record.study || ply == record.match.length()) {
        return;
    }
    MoveTree& tree = record.study->tree;
    const MoveTree::Id last =
        ply == 0 ? MoveTree::root : tree.path_to(tree.line_end(MoveTree::root))[ply - 1];
    while (!tree.children(last).empty()) {
        tree.remove(tree.children(last).back());
    }
    record.study->result.reset();
}

}  // namespace

void check_conversion(const Conversion& conversion, Catalog games) {
    std::vector<std::string> endings;
    for (const CatalogEntry& entry : games) {
        if (const Notation* const notation = entry.game().notation()) {
            endings.emplace_back(notation->extension());
        }
    }
    endings.emplace_back(record_ending);
    endings.emplace_back(picture_ending);
    endings.emplace_back(video_ending);

    const std::string ending = output_ending(conversion);
    if (std::ranges::find(endings, ending) == endings.end()) {
        throw InputError{"the name {} must end in {}",
                         in_quotes(conversion.output.filename().string()), one_of(endings)};
    }
    if (conversion.size && ending != picture_ending && ending != video_ending) {
        throw InputError{"--size is only for a {} picture or an {} video", picture_ending,
                         video_ending};
    }
}

Converted convert(const Document& document, const Conversion& conversion) {
    const std::string ending = output_ending(conversion);
    const Notation* const notation = document.entry->game().notation();
    if (document.collection && ending == notation->extension() && !conversion.game &&
        !conversion.ply) {
        return whole_collection(*document.collection, *notation);
    }

    Converted converted;
    Record record = chosen_game(document, conversion, converted);
    if (conversion.ply) {
        stop_at(record, *conversion.ply);
    }
    if (ending == picture_ending) {
        converted.bytes = diagram_png(record, conversion.size.value_or(default_picture_size));
        return converted;
    }
    const std::size_t undone = record.match.length() - record.match.ply();
    if (undone > 0 && ending != record_ending && !record.study && !conversion.ply) {
        converted.remarks.push_back(fmt::format(
            "left out the moves that were undone; --ply {} keeps them", record.match.length()));
    }
    converted.bytes = record_text_for(record, conversion.output);
    return converted;
}

}  // namespace parlor
