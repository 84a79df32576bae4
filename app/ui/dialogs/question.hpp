#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

/// A choice between a few answers, such as to an offer of a draw.
class Question final : public Overlay {
public:
    struct Answer {
        std::string id;
        std::string label;
        std::function<void()> on_chosen{};
    };

    /// Enter gives `default_answer`. Closing the dialog gives neither.
    Question(std::string title, std::string text, Answer default_answer, Answer other,
             Placement placement = Placement::Centre);

    /// The first answer is the default.
    Question(std::string title, std::string text, std::vector<Answer> answers,
             Placement placement = Placement::Centre);

    void draw(Ui& ui) override;

private:
    void give(const Answer& answer);

    std::string title_;
    std::string text_;
    std::vector<Answer> answers_;
    Placement placement_;
};

}  // namespace parlor::app::ui
