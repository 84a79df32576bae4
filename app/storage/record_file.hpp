#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "app/session/record.hpp"
#include "engine/core/collection.hpp"
#include "engine/core/error.hpp"

namespace parlor {

/// A record is well formed, but one of its moves is not legal.
class FaultyRecordError : public InputError {
public:
    FaultyRecordError(std::string_view message, Fault fault)
        : InputError{"{}", message}, fault_{std::make_shared<Fault>(std::move(fault))} {}

    [[nodiscard]] const Fault& fault() const { return *fault_; }

private:
    /// Shared, so that copying the exception cannot throw.
    std::shared_ptr<const Fault> fault_;
};

/// Parlor's own format, which docs/files.md describes.
[[nodiscard]] std::string to_json(const Record& record);
/// Replays every move. Throws an InputError that names the field or the move at fault.
[[nodiscard]] Record record_from_json(std::string_view text, Catalog games,
                                      Venue venue = Venue::Screen);

/// What a file of this name should hold: the game's own notation if the name ends that way, else
/// JSON. Throws InputError if the ending belongs to another game's notation.
[[nodiscard]] std::string record_text_for(const Record& record, const std::filesystem::path& path);

/// Errors name the file.
[[nodiscard]] Record load_record(const std::filesystem::path& path, Catalog games);

}  // namespace parlor
