#pragma once

#include "app/session/record.hpp"
#include "app/ui/screens/common/study_request.hpp"
#include "app/ui/services/render_names.hpp"

namespace parlor::app::ui {

/// How a screen hands over to another. The caller lives on until its own code has returned.
class Navigator {
public:
    virtual ~Navigator() = default;

    /// Makes this the game in play, and shows it. The one before stays in the library.
    virtual void start_game(Record record) = 0;
    /// Shows a study in place of the game in play, which waits.
    virtual void study(StudyRequest request) = 0;
    virtual void return_to_game() = 0;
    virtual void show_rules() = 0;

    [[nodiscard]] virtual const Library& library() const = 0;
};

}  // namespace parlor::app::ui
