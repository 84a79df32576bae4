#pragma once

#include <filesystem>

#include "app/tools/arena/series.hpp"

namespace parlor::app {

/// Keeps a series on disk: its settings in match.json, and a record for each finished game.
class SeriesFolder {
public:
    /// Makes the folder if need be. Throws InputError if it holds a series with other settings.
    SeriesFolder(std::filesystem::path path, const Series& series);

    /// Those of the first `count` games that are here already. Throws an InputError that names a
    /// file that is damaged, or that began with another opening.
    [[nodiscard]] Results saved_results(std::size_t count) const;
    void save(const FinishedGame& game) const;

private:
    [[nodiscard]] std::filesystem::path file_of(std::size_t game) const;
    [[nodiscard]] GameResult saved_result(std::size_t game) const;

    std::filesystem::path path_;
    const Series* series_;
};

/// Makes the first of "name-1", "name-2"... that `parent` does not hold yet.
[[nodiscard]] std::filesystem::path new_series_folder(const std::filesystem::path& parent,
                                                      std::string_view name);

}  // namespace parlor::app
