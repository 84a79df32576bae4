#pragma once

#include "app/session/game_kind.hpp"
#include "app/ui/dialogs/form.hpp"
#include "render/views/common/help.hpp"

namespace parlor::app::ui {

/// A game's options, as the rows of New game.
class OptionForm {
public:
    OptionForm(const CatalogEntry& entry, const Options& first);

    /// Every option has a value.
    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] const Help& help() const { return help_; }
    /// House rules go back to their defaults if a main choice changes what those stand for.
    void set(const std::string& key, const std::string& value);

    /// The options that choose among a game's rule sets are left out.
    [[nodiscard]] Form rows(OptionHelp::Place place);

private:
    [[nodiscard]] OptionHelp help_on(const OptionSpec& spec) const;
    [[nodiscard]] FormRow choice_row(const OptionSpec& spec, OptionHelp::Place place);
    [[nodiscard]] FormRow number_row(const OptionSpec& spec);
    [[nodiscard]] Form size_rows(const OptionSpec& spec);

    const CatalogEntry& entry_;
    Options options_;
    Help help_;
};

}  // namespace parlor::app::ui
