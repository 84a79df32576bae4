#include "app/export/file_formats.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/notation.hpp"
#include "engine/core/text.hpp"
#include "render/views/common/view.hpp"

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
    for (const std::string_view ending : {record_ending, picture_ending, video_ending}) {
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

std::string diagram_png(const Record& record, std::size_t longer_side) {
    // A record of a match between engines may be of a board too large to draw.
    static_cast<void>(resolve_options(record.entry->info().options, record.match.state().options(),
                                      Frontend::Screen));
    const std::unique_ptr<render::View> view = record.entry->view_factory()();
    const float aspect = view->aspect(record.match.state());
    const auto side = static_cast<float>(longer_side);
    render::Image image{render::rounded(side * std::min(aspect, 1.0F)),
                        render::rounded(side / std::max(aspect, 1.0F))};
    render::Fonts fonts;
    const render::Canvas canvas{image, fonts};
    render::Scene scene{
        .match = record.match, .theme = render::themes().front(), .area = canvas.bounds()};
    canvas.fill(canvas.bounds(), scene.theme.table);
    view->draw(canvas, scene);
    return render::encode_png(std::move(image));
}

std::string bytes_for(const Record& record, const std::filesystem::path& path) {
    const std::string ending = ending_of(path);
    if (is_notation_file(*record.entry, path)) {
        return record.entry->notation()->write(transcript_of(record));
    }
    if (ending == picture_ending) {
        return diagram_png(record, default_picture_size);
    }
    if (ending == video_ending) {
        throw InputError{"to make a video, save the game and give it to 'parlor convert'"};
    }
    if (ending != record_ending && std::ranges::count(known_endings(catalog()), ending) > 0) {
        throw InputError{"a {} file cannot hold a game of {}; end the name in .json", ending,
                         record.entry->info().title};
    }
    return to_json(record);
}

}  // namespace parlor::app
