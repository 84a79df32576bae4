#pragma once

#include "app/session/catalog_entry.hpp"

namespace parlor::app {

/// The one list of games. The first is the one that a new user sees.
[[nodiscard]] Catalog catalog();

}  // namespace parlor::app
