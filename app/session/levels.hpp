#pragma once

#include <string>
#include <string_view>

#include "app/session/catalog_entry.hpp"

// The computer's ten levels, which every game has, and Maximum above them.
namespace parlor::app {

/// Stands for Maximum in a seat. It is never a `Limits::level`, and never shown as a number.
inline constexpr int maximum_level = max_level + 1;

/// Maximum for the main player of a game that has it, and otherwise 10.
[[nodiscard]] int top_level(const CatalogEntry& entry, std::string_view player = main_player);
/// Throws InputError unless that player has Maximum.
void require_maximum(const CatalogEntry& entry, std::string_view player = main_player);

/// Whether a flag or a key has the value "max" or "maximum".
[[nodiscard]] bool names_maximum(std::string_view text);

// These three are translated.
[[nodiscard]] std::string level_name(int level);
/// "3 · Casual", or "Maximum".
[[nodiscard]] std::string level_title(int level);
[[nodiscard]] std::string level_description(int level);

}  // namespace parlor::app
