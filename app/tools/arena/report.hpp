#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "app/tools/arena/sequential_test.hpp"
#include "app/tools/arena/series.hpp"

namespace parlor::app {

/// One line, with its label in a column of its own.
[[nodiscard]] std::string report_row(std::string_view label, std::string_view text);

/// Lines for a person to read. `folder` is where the games are, if they were saved, and `test` is
/// null for a match of a fixed length.
[[nodiscard]] std::string report_text(const Series& series, const Standing& standing,
                                      const std::optional<std::filesystem::path>& folder,
                                      const SequentialTest* test = nullptr);
[[nodiscard]] std::string report_json(const Series& series, const Standing& standing,
                                      const std::optional<std::filesystem::path>& folder,
                                      const SequentialTest* test = nullptr);

/// One line, with a bar.
[[nodiscard]] std::string progress_text(const Standing& standing, std::size_t games,
                                        const SequentialTest* test = nullptr);

}  // namespace parlor::app
