#pragma once

#include <vector>

#include "app/storage/library_listing.hpp"
#include "app/ui/dialogs/form.hpp"
#include "render/widgets/text_field.hpp"

namespace parlor::app::ui {

/// The fields in which a saved game and its people are renamed.
class LabelForm {
public:
    explicit LabelForm(const LibraryLine& line) : line_{line}, title_{line.labels.title} {
        for (const auto& name : line.labels.names) {
            names_.emplace_back(name.value_or(""));
        }
    }

    [[nodiscard]] const std::filesystem::path& path() const { return line_.path; }
    [[nodiscard]] Form rows();
    /// Throws InputError for a name that is too long.
    [[nodiscard]] Labels labels() const;

private:
    LibraryLine line_;
    TextField title_;
    std::vector<TextField> names_;
};

}  // namespace parlor::app::ui
