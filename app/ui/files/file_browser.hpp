#pragma once

#include <functional>

#include "app/platform/file_request.hpp"
#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/list_box.hpp"
#include "render/widgets/text_field.hpp"

namespace parlor::app::ui {

/// The file dialog inside the window, for a desktop that has none.
class FileBrowser final : public Overlay {
public:
    FileBrowser(FileRequest request, std::function<void(const std::filesystem::path&)> choose);

    void draw(Ui& ui) override;
    bool press(const Key& key) override;

private:
    struct Item {
        bool is_file;
        std::string name;
    };

    void enter(const std::filesystem::path& folder);
    void pick(const Item& item);
    void confirm();

    FileRequest request_;
    std::function<void(const std::filesystem::path&)> choose_;
    std::vector<Item> items_;
    std::string empty_text_;
    ListBox list_;
    TextField name_;
    /// What the field held when the highlight last moved. While that stays, Enter is for the list.
    std::optional<std::string> name_when_browsing_;
};

}  // namespace parlor::app::ui
