#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "app/session/record.hpp"
#include "engine/core/collection.hpp"
#include "engine/core/error.hpp"

namespace parlor::app {

/// A record is well formed, but one of its moves is not legal.
class IllegalRecordError : public InputError {
public:
    IllegalRecordError(const std::string& message, ParseError location)
        : InputError{message}, location_{std::make_shared<ParseError>(std::move(location))} {}

    [[nodiscard]] const ParseError& location() const { return *location_; }

private:
    /// Shared, so that copying the exception cannot throw.
    std::shared_ptr<const ParseError> location_;
};

/// The limit for one game as a record.
inline constexpr std::uintmax_t max_record_megabytes = 64;

/// Throws InputError if a record of so many bytes is past the limit.
void require_record_size(std::size_t bytes);

/// Parlor's own format, which docs/files.md describes. Throws InputError past the limit.
[[nodiscard]] std::string to_json(const Record& record);
/// Replays every move of decoded text. Throws an InputError that names the field or the move at
/// fault.
[[nodiscard]] Record record_from_json(std::string_view text, Catalog games,
                                      Frontend frontend = Frontend::Screen);

/// "cannot open game.json: ...".
[[nodiscard]] std::string cannot_open(const std::filesystem::path& path, const InputError& cause);

/// Errors name the file.
[[nodiscard]] Record load_record(const std::filesystem::path& path, Catalog games);

}  // namespace parlor::app
