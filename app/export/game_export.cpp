#include "app/export/game_export.hpp"

#include "app/export/file_formats.hpp"
#include "app/platform/desktop_dialog.hpp"
#include "app/platform/durable_file.hpp"
#include "app/platform/files.hpp"
#include "app/session/annotation.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/notation.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_file.hpp"

namespace parlor::app {
namespace {

namespace fs = std::filesystem;

bool is_in_own_notation(const Record& record, const Origin& origin, const fs::path& path) {
    return is_same_file(path, origin.path) ? origin.is_collection
                                           : is_notation_file(*record.entry, path);
}

/// Another program may have moved the game since, or changed it. A faulty game is never replaced,
/// because what follows its fault was not read and would be lost.
std::optional<std::size_t> find_stored(const Collection& games, const Origin& origin) {
    // Of several that are alike, it is the first from where it was.
    for (std::size_t step = 0; origin.digest && step < games.size(); ++step) {
        const std::size_t game = (origin.index + step) % games.size();
        if (digest_of(games.text_of(game)) == origin.digest &&
            games.summary(game).fault == nullptr) {
            return game;
        }
    }
    return std::nullopt;
}

/// How a save changes a file's text, and where it leaves the game.
struct SavePlan {
    /// Empty if the file holds the game as it is already.
    std::optional<TextEdit> edit;
    Origin origin;
    /// The game's earlier version stays in the file too.
    bool is_beside_original = false;

    [[nodiscard]] std::string message() const {
        const std::string name = origin.path.filename().string();
        if (is_beside_original) {
            return tr(
                "Saved as a new game, {number} of {file}, because the one that was opened is "
                "faulty or has been changed since",
                {{"number", origin.index + 1}, {"file", name}});
        }
        return origin.index == 0 ? tr("Saved {file}", {{"file", name}})
                                 : tr("Saved as game {number} of {file}",
                                      {{"number", origin.index + 1}, {"file", name}});
    }
};

/// The games of a file, with those that name no rules read under `rules`, unless that is empty.
std::shared_ptr<const Collection> games_for_saving(const Record& record, const std::string& text,
                                                   const std::string& rules) {
    auto games = read_document_text(text, {record.entry, 1}, {rules}).collection;
    if (!games) {
        throw InputError{tr("it holds a record, to which no game can be added")};
    }
    return games;
}

/// `origin` is of this file, if only by its path.
SavePlan plan_in_collection(const Record& record, const std::string& text, const Origin& origin) {
    const Notation& notation = *record.entry->notation();
    const Transcript transcript = transcript_of(record);
    const std::string alone = notation.write(transcript);
    const auto read_back = notation.read_decoded(alone, {}, {});
    if (const ParseError* const fault = read_back->summary(0).fault) {
        throw InputError{"{}", fault->cause};
    }
    SavePlan plan{TextEdit{text.size(), text.size(), alone},
                  {origin.path, origin.encoding, true, 0, digest_of(read_back->text_of(0))}};
    if (trimmed(text).empty()) {
        return plan;
    }
    // The person may have had the game read under other rules than would be detected. Whether it
    // was faulty, and so was read only in part, depends on them.
    const std::string own_rules{origin.digest ? read_back->summary(0).rules : ""};
    auto games = games_for_saving(record, text, own_rules);
    const auto stored = find_stored(*games, origin);
    if (!stored && !own_rules.empty()) {
        games = games_for_saving(record, text, "");
    }
    plan.origin.index = stored.value_or(games->size());
    plan.is_beside_original = origin.digest && !stored;
    plan.edit = games->edit_for(plan.origin.index, transcript);
    if (stored && notation.write(games->transcript(*stored)) == alone) {
        plan.edit.reset();
        plan.origin.digest = origin.digest;
    }
    return plan;
}

SavePlan plan_over_record(const Record& record, const std::string& text, const Origin& origin) {
    if (!text.empty() && digest_of(text) != origin.digest) {
        throw SaveConflict{tr("{file} has been changed by another program since it was read",
                              {{"file", origin.path.filename().string()}})};
    }
    SavePlan plan{TextEdit{0, text.size(), to_json(record)}, origin};
    plan.origin.digest = digest_of(plan.edit->text);
    return plan;
}

/// What `origin` knows of `path`, which is nothing unless it is the same file.
Origin origin_in(const fs::path& path, Origin origin) {
    if (!is_same_file(path, origin.path)) {
        return {path};
    }
    origin.path = path;
    return origin;
}

Origin origin_of_only_game(const Record& record, const fs::path& path, std::string_view bytes) {
    const bool is_collection = is_notation_file(*record.entry, path);
    return {path, "", is_collection, 0, digest_of(is_collection ? trimmed(bytes) : bytes)};
}

}  // namespace

Origin Origin::of(const Document& document, std::optional<std::size_t> game) {
    Origin origin{document.path, document.is_encoding_named ? document.encoding : "",
                  document.collection != nullptr, game.value_or(0)};
    if (!document.collection) {
        origin.digest = document.digest;
    } else if (game) {
        origin.digest = digest_of(document.collection->text_of(*game));
    }
    return origin;
}

bool would_overwrite(const Record& record, const Origin& origin, const fs::path& path) {
    return has_contents(path) && !is_in_own_notation(record, origin, path) &&
           !is_same_file(path, origin.path);
}

Origin replace_with_game(const Record& record, const fs::path& path) {
    const std::string bytes = bytes_for(record, path);
    remove_stale_temporaries_beside(path);
    write_atomically(path, bytes);
    return origin_of_only_game(record, path, bytes);
}

std::string export_game(const Record& record, const fs::path& path, Origin& origin) {
    const bool is_collection = is_in_own_notation(record, origin, path);
    if (!is_collection && !is_same_file(path, origin.path)) {
        origin = replace_with_game(record, path);
        return tr("Saved {file}", {{"file", path.filename().string()}});
    }
    const Origin known = origin_in(path, origin);
    SavePlan plan;
    const bool has_changed =
        update_file(path, max_document_megabytes, [&](const std::string& bytes) {
            try {
                const std::string text = decode(bytes, known.encoding).text;
                plan = is_collection ? plan_in_collection(record, text, known)
                                     : plan_over_record(record, text, known);
                return plan.edit ? spliced(bytes, *plan.edit, known.encoding) : bytes;
            } catch (const UnfitTextError& error) {
                throw SaveConflict{
                    tr("Some text does not fit {file}: {cause}",
                       {{"file", path.filename().string()}, {"cause", error.what()}})};
            } catch (const SaveConflict&) {
                throw;
            } catch (const InputError& error) {
                throw InputError{tr("cannot save in {file}: {cause}",
                                    {{"file", path.string()}, {"cause", error.what()}})};
            }
        });
    if (!has_changed) {
        deliver_unchanged_file(path);
    }
    origin = plan.origin;
    return plan.message();
}

std::string export_copy(const Record& record, const fs::path& path, Origin& origin) {
    SavePlan plan;
    std::string text;
    if (is_in_own_notation(record, origin, path)) {
        const Origin known = origin_in(path, origin);
        text = read_text_file(path, max_document_megabytes, known.encoding);
        plan = plan_in_collection(record, text, known);
    } else {
        plan = plan_over_record(record, text, {});
    }
    if (const auto& edit = plan.edit) {
        text.replace(edit->begin, edit->end - edit->begin, edit->text);
    }
    plan.origin.path = write_new_file(with_suffix(path, "-copy"), text);
    plan.origin.encoding.clear();
    origin = plan.origin;
    return plan.message();
}

}  // namespace parlor::app
