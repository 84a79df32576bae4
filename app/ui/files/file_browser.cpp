#include "app/ui/files/file_browser.hpp"

#include "app/platform/environment.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

FileBrowser::FileBrowser(FileRequest request,
                         std::function<void(const std::filesystem::path&)> choose)
    : request_{std::move(request)}, choose_{std::move(choose)}, name_{request_.name} {
    name_.edit(TextField::Edit::SelectAll);
    enter(request_.folder);
}

void FileBrowser::enter(const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::path plain = std::filesystem::canonical(folder, error);
    request_.folder = error ? folder : plain;
    items_.clear();
    list_.reset();
    name_when_browsing_.reset();
    for (std::filesystem::directory_iterator item{request_.folder, error}, end;
         !error && item != end; item.increment(error)) {
        std::error_code unreadable;
        const bool is_file = !item->is_directory(unreadable);
        const std::string name = item->path().filename().string();
        const bool is_game =
            std::ranges::count(request_.endings, lowercase(item->path().extension().string())) > 0;
        if (!name.starts_with('.') && (!is_file || is_game)) {
            items_.push_back({is_file, name});
        }
    }
    empty_text_ = error ? error.message() : tr("No games or folders here");
    std::ranges::sort(
        items_, {}, [](const Item& item) { return std::pair{item.is_file, lowercase(item.name)}; });
}

void FileBrowser::pick(const Item& item) {
    if (!item.is_file) {
        enter(request_.folder / item.name);
        return;
    }
    name_.set_text(item.name);
    if (request_.purpose == FileRequest::Purpose::Open) {
        confirm();
    }
}

void FileBrowser::confirm() {
    const std::string home{environment_variable("HOME")};
    const std::string& typed = name_.text();
    const std::filesystem::path path = typed.starts_with("~/") && !home.empty()
                                           ? home + typed.substr(1)
                                           : (request_.folder / typed).string();
    if (std::error_code absent; std::filesystem::is_directory(path, absent)) {
        enter(path);
        name_.set_text(request_.name);
        return;
    }
    close();
    choose_(path);
}

bool FileBrowser::press(const Key& key) {
    const bool has_moved = move_highlight_by_key(list_, key);
    if (has_moved) {
        name_when_browsing_ = name_.text();
    }
    return has_moved;
}

void FileBrowser::draw(Ui& ui) {
    ui.offer_focus("name");
    Rect rect = draw_dialog(ui, request_.title(), ui.px(608), ui.px(480), closer());
    Rect top = rect.cut_top(ui.px(48)).cut_top(ui.px(40));
    Rect bottom = rect.cut_bottom(ui.px(56)).cut_bottom(ui.px(48));

    draw_button(ui, top.cut_left(ui.px(40)),
                {"up", "", [this] { enter(request_.folder.parent_path()); }, Icon::Up,
                 Button::Style::Normal, tr("The folder above")});
    top.cut_left(ui.px(12));
    // The end of a long path says more than its start.
    const std::vector<std::string> lines =
        ui.canvas().fonts().wrapped(request_.folder.string(), ui.body(), top.width);
    ui.canvas().text(lines.size() == 1 ? lines.front() : "…/" + request_.folder.filename().string(),
                     top, ui.body());

    const auto draw_item = [&](std::size_t index, Rect row) {
        const Item& item = items_[index];
        draw_icon(ui.canvas(), item.is_file ? Icon::Page : Icon::Folder,
                  row.cut_left(ui.px(24)).centre(), ui.px(20),
                  item.is_file ? ui.theme().accent : ui.theme().quiet_text);
        ui.canvas().text(item.name, row.inset(ui.px(8), 0), ui.body());
    };
    list_.draw(ui, "files", rect,
               {items_.size(), ui.px(40), draw_item,
                [this](std::size_t index) { pick(Item{items_[index]}); }, empty_text_});

    const std::string verb =
        request_.purpose == FileRequest::Purpose::Open ? tr("Open") : tr("Save");
    const Rect button = bottom.cut_right(ui.px(120)).cut_right(ui.px(112));
    name_.draw(ui, bottom, "name", tr("A name, or a whole path"));
    draw_default_button(ui, button, "choose_file", verb, [this] { confirm(); });
    if (name_when_browsing_ == name_.text()) {
        ui.set_default("files");
    }
}

}  // namespace parlor::app::ui
