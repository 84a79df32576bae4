#include "app/tools/arena/series_folder.hpp"

#include "app/platform/files.hpp"
#include "app/storage/json.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/atomic_file.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view series_format = "parlor-match";
constexpr int series_version = 1;
constexpr int max_file_megabytes = 16;

/// The number of games is left out, so that a series can be made longer.
Json settings_of(const Series& series) {
    Json settings = new_document(series_format, series_version);
    settings["game"] = series.entry->info().name;
    settings["options"] = series.openings.front().state().options();
    settings["a"] = series.entrants[0].name;
    settings["b"] = series.entrants[1].name;
    settings["seed"] = std::to_string(series.seed);
    // As it will read back, whatever bytes a command line holds.
    return Json::parse(to_text(settings));
}

void require_settings(const Json& wanted, const std::filesystem::path& file) {
    const std::string text = read_text_file(file, max_file_megabytes);
    try {
        const Json found = read_document(text, series_format, series_version);
        for (const auto& setting : wanted.items()) {
            const auto value = field<Json>(found, setting.key().c_str());
            if (value != setting.value()) {
                throw InputError{tr("there \"{field}\" is {found}, not {wanted}",
                                    {{"field", setting.key()},
                                     {"found", value.dump()},
                                     {"wanted", setting.value().dump()}})};
            }
        }
    } catch (const InputError& error) {
        throw InputError{tr("cannot resume from {file}: {cause}",
                            {{"file", file.string()}, {"cause", error.what()}})};
    }
}

bool follows_opening(const Match& match, const Match& opening) {
    for (std::size_t ply = 0; ply <= opening.ply(); ++ply) {
        if (ply > match.ply() || match.state_at(ply)->text() != opening.state_at(ply)->text()) {
            return false;
        }
    }
    return true;
}

}  // namespace

SeriesFolder::SeriesFolder(std::filesystem::path path, const Series& series)
    : path_{std::move(path)}, series_{&series} {
    make_folder(path_);
    const std::filesystem::path file = path_ / "match.json";
    if (std::filesystem::exists(file)) {
        require_settings(settings_of(series), file);
    } else {
        write_atomically(file, to_text(settings_of(series)));
    }
}

Results SeriesFolder::saved_results(std::size_t count) const {
    Results results;
    for (std::size_t game = 0; game < count; ++game) {
        try {
            if (std::filesystem::exists(file_of(game))) {
                results[game] = saved_result(game);
            }
        } catch (const InputError& error) {
            throw InputError{tr("cannot resume from {file}: {cause}",
                                {{"file", file_of(game).string()}, {"cause", error.what()}})};
        }
    }
    return results;
}

void SeriesFolder::save(const FinishedGame& game) const {
    Json json = Json::parse(to_json(game.record));
    for (const Seat seat : {Seat::First, Seat::Second}) {
        json["seats"][index_of(seat)]["entrant"] =
            series_->entrants.at(entrant_in(seat, game.number)).name;
    }
    write_atomically(file_of(game.number), to_text(json));
}

std::filesystem::path SeriesFolder::file_of(std::size_t game) const {
    return path_ / fmt::format("game-{:04}.json", game + 1);
}

GameResult SeriesFolder::saved_result(std::size_t game) const {
    Record record = record_from_json(read_text_file(file_of(game), max_file_megabytes),
                                     {series_->entry, 1}, Frontend::Protocol);
    if (!record.match.outcome()) {
        throw InputError{tr("that game is not finished")};
    }
    if (!follows_opening(record.match, series_->opening_of(game))) {
        throw InputError{tr("that game began with another opening")};
    }
    const bool by_forfeit = record.match.conclusion().has_value();
    return FinishedGame{game, std::move(record), by_forfeit}.result();
}

std::filesystem::path new_series_folder(const std::filesystem::path& parent,
                                        std::string_view name) {
    for (int number = 1;; ++number) {
        std::filesystem::path path = parent / fmt::format("{}-{}", name, number);
        if (make_folder(path)) {
            return path;
        }
    }
}

}  // namespace parlor::app
