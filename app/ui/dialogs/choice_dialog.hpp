#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/list_box.hpp"

namespace parlor::app::ui {

/// A question with a list of answers, of which those that hold now are ticked.
struct Choices {
    struct Row {
        std::string value;
        std::string label;
        /// In small type, at the right.
        std::string detail{};
    };

    /// Of the list.
    std::string id;
    std::string title;
    std::string help;
    std::vector<Row> rows{};
    std::vector<std::string> current;
};

class ChoiceDialog final : public Overlay {
public:
    /// `choose` is given the value of a row.
    ChoiceDialog(Choices choices, std::function<void(const std::string&)> choose);

    void draw(Ui& ui) override;
    bool press(const Key& key) override { return move_highlight_by_key(list_, key); }

private:
    Choices choices_;
    std::function<void(const std::string&)> choose_;
    ListBox list_;
};

}  // namespace parlor::app::ui
