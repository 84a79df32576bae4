#pragma once

#include "app/storage/json.hpp"
#include "engine/core/transcript.hpp"

// A record's "study": what a Transcript has besides its main line and its result. Variations are a
// flat list, so neither a long line nor a deep one nests the JSON. See docs/files.md.
namespace parlor::app {

/// Throws InputError if the variations are nested too deep to be read back.
[[nodiscard]] Json study_to_json(const Transcript& transcript);

/// `main_line` stands at its end. Throws an InputError that names the variation or note at fault.
[[nodiscard]] Transcript study_from_json(const Json& study, const Match& main_line);

}  // namespace parlor::app
