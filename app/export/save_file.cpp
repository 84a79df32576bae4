#include "app/export/save_file.hpp"

#include <utility>

#include "app/export/file_formats.hpp"
#include "app/platform/durable_file.hpp"
#include "app/platform/files.hpp"

namespace parlor::app {

SaveFile::SaveFile(std::filesystem::path path, Origin origin)
    : path_{std::move(path)}, origin_{std::move(origin)} {}

void SaveFile::begin(const Record& record) {
    if (is_diagram_file(path_)) {
        throw InputError{
            tr("--save writes the game, and not a picture; 'parlor convert' draws one")};
    }
    continued_ = record.continued;
    if (!has_contents(path_)) {
        origin_ = replace_with_game(record, path_);
        return;
    }
    static_cast<void>(bytes_for(record, path_));
    const DurableFile can_be_written{path_};
    unchanged_ = Transcript::of(record.match);
}

std::string SaveFile::save(const Record& record) {
    if (unchanged_) {
        const Transcript now = Transcript::of(record.match);
        const bool is_fresh = record.match.length() == 0 && !now.result;
        if (is_fresh || (now.tree == unchanged_->tree && now.result == unchanged_->result)) {
            return "";
        }
        unchanged_.reset();
    }
    if (std::exchange(continued_, record.continued) != record.continued) {
        origin_ = {};
    }
    try {
        if (is_same_file(path_, origin_.path)) {
            export_game(record, path_, origin_);
            return "";
        }
    } catch (const SaveConflict&) {
        // What the file holds now is kept beside it, like any other contents.
    }
    std::string message;
    if (has_contents(path_)) {
        const auto kept =
            write_new_file(with_suffix(path_, "-old"), read_file(path_, max_document_megabytes));
        message = tr("what {file} held is kept as {backup}",
                     {{"file", path_.filename().string()}, {"backup", kept.filename().string()}});
    }
    origin_ = replace_with_game(record, path_);
    return message;
}

}  // namespace parlor::app
