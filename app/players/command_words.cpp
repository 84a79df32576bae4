#include "app/players/command_words.hpp"

#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {

std::vector<std::string> command_words(std::string_view command) {
    std::vector<std::string> found;
    bool in_word = false;
    char open_quote = '\0';
    for (const char c : command) {
        if (open_quote == '\0' && (c == ' ' || c == '\t')) {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) {
            found.emplace_back();
        }
        if (c == open_quote) {
            open_quote = '\0';
        } else if (open_quote == '\0' && (c == '"' || c == '\'')) {
            open_quote = c;
        } else {
            found.back() += c;
        }
    }
    if (open_quote != '\0') {
        throw InputError{
            tr("a quote is not closed in {command}", {{"command", in_quotes(command)}})};
    }
    return found;
}

}  // namespace parlor::app
