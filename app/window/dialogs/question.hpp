#pragma once

#include <functional>
#include <string>

#include "app/window/desk.hpp"

namespace parlor {

/// Something that one player has to answer for another, such as an offer of a draw.
class Question final : public Overlay {
public:
    struct Answer {
        std::string label;
        std::function<void()> then{};
    };

    /// Closing the dialog is the same as `no`.
    Question(Desk& desk, std::string title, std::string text, Answer yes, Answer no);

    void draw(Ui& ui) override;
    bool press(const Key& key) override;

private:
    void give(const Answer& answer);

    Desk& desk_;
    std::string title_;
    std::string text_;
    Answer yes_;
    Answer no_;
};

}  // namespace parlor
