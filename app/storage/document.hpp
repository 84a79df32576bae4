#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "app/session/record.hpp"
#include "engine/core/notation.hpp"

namespace parlor::app {

inline constexpr std::uintmax_t max_document_megabytes = 256;

/// How the person wants a text to be read. What is left empty is detected.
struct ReadingChoices {
    std::string encoding{};
    RulesChoice rules{};
};

/// What a file or the clipboard holds: a record or a collection, never both.
struct Document {
    const CatalogEntry* entry = nullptr;
    std::optional<Record> record{};
    std::shared_ptr<const Collection> collection{};
    /// Of a record's text.
    std::size_t digest = 0;
    /// Empty unless it was read from a file.
    std::filesystem::path path{};
    std::string encoding{};
    /// The person named the encoding, and it was not detected.
    bool is_encoding_named = false;
    /// Of its games that name none, as values of the option "rules".
    std::vector<std::string> assumed_rules{};
    /// Those rules were detected, and the person may not expect them.
    bool should_mention_rules = false;
};

/// Tells whether a text is still the same, within one run of the program.
[[nodiscard]] inline std::size_t digest_of(std::string_view text) {
    return std::hash<std::string_view>{}(text);
}

/// Tells a JSON record from a game's own notation by the content of decoded text. Throws InputError
/// if there is no game in it, and when `stop` is requested.
[[nodiscard]] Document read_document_text(std::string text, Catalog games,
                                          const RulesChoice& rules = {},
                                          const OnProgress& on_progress = {},
                                          const std::stop_token& stop = {},
                                          Frontend frontend = Frontend::Screen);

/// The option by which a game with a notation chooses its rule set. It has no choices if there is
/// only one.
[[nodiscard]] OptionSpec rules_option(const CatalogEntry& entry);
/// The same for the game whose notation is read.
[[nodiscard]] OptionSpec rules_option_of_files(Catalog games);
/// The name of one of the option's choices, in the person's language.
[[nodiscard]] std::string choice_label(const OptionSpec& option, std::string_view value);

/// The names of the rules that were assumed, in the person's language and with commas between.
[[nodiscard]] std::string assumed_rules_label(const Document& document);

/// "game 3, line 40, ply 12: ...", for the game at this index.
[[nodiscard]] std::string describe_parse_error(std::size_t game, const ParseError& error);

/// Errors name the file. One over 256 MB is refused unread.
[[nodiscard]] Document open_document(const std::filesystem::path& path, Catalog games,
                                     const ReadingChoices& choices = {},
                                     const OnProgress& on_progress = {},
                                     const std::stop_token& stop = {},
                                     Frontend frontend = Frontend::Screen);

}  // namespace parlor::app
