#include "app/ui/dialogs/reading_choices.hpp"

#include <array>

#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

struct EncodingChoice {
    std::string_view title;
    std::string_view name;
};

constexpr auto encoding_choices = std::to_array<EncodingChoice>({
    {tr_later("Unicode"), "UTF-8"},
    {tr_later("Western European"), "windows-1252"},
    {tr_later("Cyrillic"), "windows-1251"},
    {tr_later("Central European"), "windows-1250"},
    {tr_later("Baltic"), "windows-1257"},
    {tr_later("Greek"), "windows-1253"},
    {tr_later("Turkish"), "windows-1254"},
    {tr_later("Hebrew"), "windows-1255"},
    {tr_later("Cyrillic, from Unix"), "KOI8-R"},
    {tr_later("Cyrillic, from DOS"), "IBM866"},
    {tr_later("Western European, from DOS"), "IBM850"},
    {tr_later("Western European, from an old Mac"), "macintosh"},
    {tr_later("Unicode, from Windows"), "UTF-16LE"},
    {tr_later("Unicode, big-endian"), "UTF-16BE"},
});

}  // namespace

Choices choices_of_encoding(const std::string& current) {
    Choices choices{.id = "encodings",
                    .title = tr("Encoding"),
                    .help = tr("The file was read as {encoding}. If names look wrong, choose "
                               "another, and it is read again.",
                               {{"encoding", current}}),
                    .current = {current}};
    for (const EncodingChoice& choice : encoding_choices) {
        choices.rows.push_back(
            {std::string{choice.name}, tr(choice.title), std::string{choice.name}});
    }
    return choices;
}

Choices choices_of_rules(const OptionSpec& rules, const std::vector<std::string>& current) {
    Choices choices{.id = "file_rule_sets",
                    .title = tr(rules.label),
                    .help = tr("Games that do not name their rules were read under those that are "
                               "ticked. Choose others, and they are read again."),
                    .current = current};
    for (const OptionSpec::Choice& choice : rules.choices) {
        choices.rows.push_back({choice.value, tr(choice.label)});
    }
    return choices;
}

}  // namespace parlor::app::ui
