#pragma once

#include <filesystem>

#include "app/storage/document.hpp"

namespace parlor {

/// Like `open_document`, with a progress bar if standard error is a terminal. It takes a board of
/// any size.
[[nodiscard]] Document open_with_progress(const std::filesystem::path& path,
                                          const std::string& encoding);

/// Says on standard error which code page was detected, since that may be wrong.
void report_detected_encoding(const Document& document);

}  // namespace parlor
