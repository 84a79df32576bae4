#include "app/storage/library.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>

#include "app/storage/record_file.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {

namespace {

constexpr std::string_view study_suffix = "-study";

/// How the names of a kind's files begin. A version that lacks the rule set looks only for the
/// game's name and a hyphen, so it leaves these files alone.
std::string file_prefix(const GameKind& kind) {
    std::string name = kind.name();
    std::ranges::replace(name, '-', '_');
    return name + '-';
}

bool is_file_of(const CatalogEntry& entry, const std::filesystem::path& path) {
    const std::string name = path.filename();
    return name.starts_with(entry.info().name + '-') || name.starts_with(entry.info().name + '_');
}

}  // namespace

Library::Library(const std::filesystem::path& data_folder, Catalog games)
    : folder_{data_folder.empty() ? data_folder : data_folder / "games"}, games_{games} {}

LibraryGame Library::add(Record record) const {
    std::string date = record.started.substr(0, std::string_view{"YYYY-MM-DD"}.size());
    std::erase_if(date, [](char c) { return !is_digit(c); });
    const std::string name = fmt::format("{}{}-{:08x}{}.json", file_prefix(record.kind()), date,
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

std::optional<LibraryGame> Library::latest(const CatalogEntry* entry, const Warn& warn) const {
    for (const std::filesystem::path& path : files(entry, Filter::WithoutStudies)) {
        auto game = open(path, warn);
        if (game && (entry == nullptr || game->record.entry == entry)) {
            return game;
        }
    }
    return std::nullopt;
}

std::optional<LibraryGame> Library::latest(const GameKind& kind, const Warn& warn) const {
    for (const std::filesystem::path& path : files(kind, Filter::WithoutStudies)) {
        auto game = open(path, warn);
        if (game && game->record.kind() == kind) {
            return game;
        }
    }
    return std::nullopt;
}

std::vector<std::filesystem::path> Library::files(const GameKind& kind, Filter filter) const {
    std::vector<std::filesystem::path> paths = files(&kind.entry(), filter);
    std::erase_if(paths, [prefix = file_prefix(kind)](const std::filesystem::path& path) {
        return !path.filename().string().starts_with(prefix);
    });
    return paths;
}

std::vector<std::filesystem::path> Library::files(const CatalogEntry* entry, Filter filter) const {
    const auto is_wanted = [&](const std::filesystem::path& path) {
        if (filter == Filter::WithoutStudies && path.stem().string().ends_with(study_suffix)) {
            return false;
        }
        return path.extension() == ".json" && std::ranges::any_of(games_, [&](const auto& each) {
                   return (entry == nullptr || entry == &each) && is_file_of(each, path);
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
