#pragma once

#include <memory>

#include "app/session/record.hpp"
#include "app/ui/screens/common/screen.hpp"
#include "app/ui/screens/common/study_request.hpp"

namespace parlor::app::ui {

/// How a screen hands over to another. The caller lives on until its own code has returned.
class Navigator {
public:
    virtual ~Navigator() = default;

    /// Makes this the game in play, and shows it. The one before stays in the library.
    virtual void start_game(Record record) = 0;
    /// Shows a screen in place of the game in play, which waits.
    virtual void visit(std::unique_ptr<Screen> screen) = 0;
    virtual void study(StudyRequest request) = 0;
    /// Back to the game in play.
    virtual void leave() = 0;
    virtual void show_rules() = 0;

    [[nodiscard]] virtual const Library& library() const = 0;
};

}  // namespace parlor::app::ui
