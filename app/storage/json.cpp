#include "app/storage/json.hpp"

#include <algorithm>

namespace parlor::app {
namespace {

/// Copying a value recurses, so a file of a million brackets would overflow the stack. The parser's
/// own callback could tell the depth, but makes it take quadratic time on a list of objects.
void require_shallow_json(std::string_view text) {
    constexpr int deepest = 1000;
    std::ptrdiff_t depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') {
            in_string = !in_string;
        } else if (in_string) {
            i += c == '\\' ? 1 : 0;
        } else if (c == ']' || c == '}') {
            --depth;
        } else if ((c == '[' || c == '{') && ++depth > deepest) {
            throw InputError{tr("it is nested more than {depth} deep", {{"depth", deepest}})};
        }
    }
}

}  // namespace

Json new_document(std::string_view format, int version) {
    return {{"format", format}, {"version", version}};
}

std::string to_text(const Json& document) {
    return document.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json parse_json(std::string_view text) {
    require_shallow_json(text);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        const auto line = std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1;
        throw InputError{
            error.byte > text.size()
                ? tr("line {line} is not valid JSON: the file ends too soon", {{"line", line}})
                : tr("line {line} is not valid JSON", {{"line", line}})};
    } catch (const Json::out_of_range&) {
        throw InputError{tr("it holds a number that is too large")};
    }
}

Json read_document(std::string_view text, std::string_view format, int version) {
    Json document = parse_json(text);
    if (!document.is_object() || field_or<std::string>(document, "format", "") != format) {
        throw InputError{tr(R"(its "format" is not "{format}")", {{"format", format}})};
    }
    if (const auto found = field<std::int64_t>(document, "version"); found > version) {
        throw NewerFormatError{
            tr("it is {format} version {version}, from a newer Parlor; this one reads up to "
               "{supported}",
               {{"format", format}, {"version", found}, {"supported", version}})};
    }
    return document;
}

}  // namespace parlor::app
