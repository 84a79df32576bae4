#include "app/storage/library.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>

#include "app/platform/open_file.hpp"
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

/// The digits of the day on which the game began.
std::string date_in_name(const Record& record) {
    std::string date = record.started.substr(0, std::string_view{"YYYY-MM-DD"}.size());
    std::erase_if(date, [](char c) { return !is_digit(c); });
    return date;
}

void require_closed(const FileLock& lock) {
    if (lock.is_held_elsewhere()) {
        throw InputError{tr("that game is open in a study or in another window; close it first")};
    }
}

bool is_file_of(const CatalogEntry& entry, const std::filesystem::path& path) {
    const std::string name = path.filename().string();
    return name.starts_with(entry.info().name + '-') || name.starts_with(entry.info().name + '_');
}

}  // namespace

Library::Library(const std::filesystem::path& data_folder, Catalog games)
    : folder_{data_folder.empty() ? data_folder : data_folder / "games"}, games_{games} {}

LibraryGame Library::add(Record record) const {
    const std::string name =
        fmt::format("{}{}-{:08x}{}.json", file_prefix(record.kind()), date_in_name(record),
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

std::optional<std::filesystem::path> Library::find(const Record& record) const {
    const std::string prefix = file_prefix(record.kind()) + date_in_name(record);
    for (const std::filesystem::path& path : files(record.entry, Filter::WithoutStudies)) {
        try {
            if (path.filename().string().starts_with(prefix) &&
                load_record(path, games_).is_same_game(record)) {
                return path;
            }
        } catch (const InputError&) {
            // A file that cannot be read is not that game, as far as anyone can tell.
        }
    }
    return std::nullopt;
}

void Library::relabel(const std::filesystem::path& path, const Labels& labels) const {
    const FileLock lock{path};
    require_closed(lock);
    Record record = load_record(path, games_);
    record.relabel(labels);
    std::error_code ignored;
    const auto last_played = std::filesystem::last_write_time(path, ignored);
    StoredFile{path}.store(to_json(record));
    std::filesystem::last_write_time(path, last_played, ignored);
}

void Library::remove(const std::filesystem::path& path) const {
    const FileLock lock{folder_ / path.filename()};
    require_closed(lock);
    if (std::error_code error; !std::filesystem::remove(path, error) && error) {
        throw InputError{tr("cannot delete {file}: {cause}",
                            {{"file", path.string()}, {"cause", error.message()}})};
    }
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
    std::vector<std::pair<std::int64_t, std::filesystem::path>> dated;
    std::error_code ignored;
    for (const auto& file : std::filesystem::directory_iterator{folder_, ignored}) {
        if (is_wanted(file.path())) {
            dated.emplace_back(last_write_ticks(file.path()), file.path());
        }
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<std::filesystem::path> paths(dated.size());
    std::ranges::transform(dated, paths.begin(), [](const auto& each) { return each.second; });
    return paths;
}

}  // namespace parlor::app
