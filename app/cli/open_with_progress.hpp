#pragma once

#include <filesystem>

#include "app/storage/document.hpp"

namespace parlor::app::cli {

/// The choices, with the rules that the person played last as the preferred ones.
[[nodiscard]] ReadingChoices with_own_rules(ReadingChoices choices);

/// Like `open_document`, with a progress bar if standard error is a terminal. It takes a board of
/// any size.
[[nodiscard]] Document open_with_progress(const std::filesystem::path& path,
                                          const ReadingChoices& choices);

/// Says on standard error what may have been read wrongly: a detected code page, detected rules,
/// or moves in a remark.
void print_reading_warnings(const Document& document);
/// Only the part about the rules.
void print_detected_rules(const Document& document);

}  // namespace parlor::app::cli
