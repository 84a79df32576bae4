#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <nlohmann/json.hpp>

#include "engine/core/error.hpp"

namespace parlor::app {

using Json = nlohmann::ordered_json;

/// The file is not damaged, but was written by a later Parlor, so it must be left as it is.
class NewerFormatError : public InputError {
public:
    using InputError::InputError;
};

/// A stored document begins with its "format" and "version".
[[nodiscard]] Json new_document(std::string_view format, int version);
[[nodiscard]] std::string to_text(const Json& document);

/// Throws an InputError that says where the text is not JSON.
[[nodiscard]] Json parse_json(std::string_view text);

/// Throws InputError unless `text` is a document of this format and of at most this version.
[[nodiscard]] Json read_document(std::string_view text, std::string_view format, int version);

/// Throws an InputError that names the field if it is missing or of another type.
template <typename T>
[[nodiscard]] T field(const Json& object, const char* name) {
    if (!object.contains(name)) {
        throw InputError{tr("\"{field}\" is missing", {{"field", name}})};
    }
    try {
        return object.at(name).get<T>();
    } catch (const Json::exception&) {
        throw InputError{tr("\"{field}\" holds the wrong kind of value", {{"field", name}})};
    }
}

template <typename T>
[[nodiscard]] T field_or(const Json& object, const char* name, T fallback) {
    return object.contains(name) ? field<T>(object, name) : std::move(fallback);
}

}  // namespace parlor::app
