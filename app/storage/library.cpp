#include "app/storage/library.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>

#include "app/storage/record_file.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {

namespace {

constexpr std::string_view study_suffix = "-study";

}  // namespace

Library::Library(const std::filesystem::path& data_folder, Catalog games)
    : folder_{data_folder.empty() ? data_folder : data_folder / "games"}, games_{games} {}

LibraryGame Library::add(Record record) const {
    std::string date = record.started.substr(0, std::string_view{"YYYY-MM-DD"}.size());
    std::erase_if(date, [](char c) { return !is_digit(c); });
    const std::string name = fmt::format("{}-{}-{:08x}{}.json", record.entry->info().name, date,
                                         std::random_device{}(), record.study ? study_suffix : "");
    const std::filesystem::path path = folder_.empty() ? folder_ : folder_ / name;
    return {std::move(record), StoredFile{path}, std::make_unique<FileLock>(path)};
}

std::optional<LibraryGame> Library::open(const std::filesystem::path& path,
                                         const Warn& warn) const {
    // The lock comes first, so that the file cannot change between reading it and owning it.
    auto lock = std::make_unique<FileLock>(folder_ / path.filename());
    StoredFile file{path};
    std::optional<Record> record;
    if (!file.load([&](std::string_view text) { record = record_from_json(text, games_); }, warn)) {
        return std::nullopt;
    }
    if (lock->is_held_elsewhere()) {
        return add(*std::move(record));
    }
    return LibraryGame{*std::move(record), std::move(file), std::move(lock)};
}

std::optional<LibraryGame> Library::latest(const CatalogEntry* kind, const Warn& warn) const {
    for (const std::filesystem::path& path : files(kind, Filter::WithoutStudies)) {
        auto game = open(path, warn);
        if (game && (kind == nullptr || game->record.entry == kind)) {
            return game;
        }
    }
    return std::nullopt;
}

std::vector<std::filesystem::path> Library::files(const CatalogEntry* kind, Filter filter) const {
    const auto is_wanted = [&](const std::filesystem::path& path) {
        if (filter == Filter::WithoutStudies && path.stem().string().ends_with(study_suffix)) {
            return false;
        }
        return path.extension() == ".json" && std::ranges::any_of(games_, [&](const auto& entry) {
                   return (kind == nullptr || kind == &entry) &&
                          path.filename().string().starts_with(entry.info().name + "-");
               });
    };
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> dated;
    std::error_code ignored;
    for (const auto& file : std::filesystem::directory_iterator{folder_, ignored}) {
        if (is_wanted(file.path())) {
            dated.emplace_back(file.last_write_time(ignored), file.path());
        }
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<std::filesystem::path> paths(dated.size());
    std::ranges::transform(dated, paths.begin(), [](const auto& each) { return each.second; });
    return paths;
}

}  // namespace parlor::app
