#pragma once

#include "app/session/correspondence.hpp"
#include "app/ui/screens/common/study_request.hpp"
#include "app/ui/services/render_names.hpp"

namespace parlor::app::ui {

/// How a screen hands over to another. The caller lives on until its own code has returned.
class Navigator {
public:
    virtual ~Navigator() = default;

    /// Makes this the game in play, and shows it. The one before stays in the library.
    virtual void start_game(Record record) = 0;
    /// The same, unless the library already has this game as it stands, which is then shown.
    virtual void open_game(Record record) = 0;
    /// Goes on with the game that the message is about. Throws InputError, with nothing changed, if
    /// the message does not fit that game.
    virtual void receive(const MoveMessage& message) = 0;
    /// Shows a study in place of the game in play, which waits.
    virtual void study(StudyRequest request) = 0;
    /// Shows a file's games as problems to solve. Throws InputError if it has none.
    virtual void solve_problems(const Document& document) = 0;
    virtual void return_to_game() = 0;
    virtual void show_rules() = 0;
    virtual void paste_message() = 0;

    [[nodiscard]] virtual const Library& library() const = 0;
};

}  // namespace parlor::app::ui
