#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "app/session/game_kind.hpp"
#include "app/storage/stored_file.hpp"

namespace parlor::app {

/// A file of the person's progress in one kind of game, which all windows read and change. A
/// damaged one is set aside, and `warn` is told its new name.
class SharedFile {
public:
    /// Throws InputError if the text is damaged. It is not called if there is no file yet.
    using Parse = std::function<void(std::string_view)>;

    SharedFile(const std::filesystem::path& data_folder, std::string_view subfolder,
               const GameKind& kind);

    void load(const Parse& parse, const Warn& warn) const;
    /// Reads the file and stores what `changed_text` then returns. Other windows wait meanwhile, so
    /// that none loses another's progress. Throws InputError if the file cannot be written.
    void update(const Parse& parse, const std::function<std::string()>& changed_text,
                const Warn& warn) const;

private:
    std::filesystem::path path_;
};

}  // namespace parlor::app
