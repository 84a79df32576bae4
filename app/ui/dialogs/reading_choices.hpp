#pragma once

#include <string>

#include "app/ui/dialogs/choice_dialog.hpp"
#include "engine/core/options.hpp"

// The questions by which a person overrules what was detected about a file.
namespace parlor::app::ui {

[[nodiscard]] Choices choices_of_encoding(const std::string& current);
[[nodiscard]] Choices choices_of_rules(const OptionSpec& rules,
                                       const std::vector<std::string>& current);

}  // namespace parlor::app::ui
