#include "app/ui/dialogs/library/library_dialog.hpp"

#include "engine/core/encoding.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

LibraryDialog::LibraryDialog(FrameClock& clock, IoQueue& io, const Library& library,
                             Callbacks callbacks)
    : callbacks_{std::move(callbacks)}, read_again_{[this, &clock, &io, &library] {
          reader_.emplace(clock, io, library, SIZE_MAX);
      }} {
    read_again_();
}

void LibraryDialog::update() {
    const bool has_read_more = reader_->update();
    if (has_read_more) {
        results_.set_results(reader_->listing().results);
    }
    if (search_.text() != filtered_for_) {
        list_.reset();
    }
    if (has_read_more || search_.text() != filtered_for_) {
        filter();
    }
}

void LibraryDialog::filter() {
    filtered_for_ = search_.text();
    const std::string wanted = folded(filtered_for_);
    const std::vector<std::string_view> terms = words(wanted);
    shown_.clear();
    std::ranges::copy_if(reader_->listing().lines, std::back_inserter(shown_),
                         [&](const LibraryLine& line) {
                             return std::ranges::count(removed_, line.path) == 0 &&
                                    std::ranges::all_of(terms, [&](std::string_view term) {
                                        return line.searched_text.find(term) != std::string::npos;
                                    });
                         });
}

void LibraryDialog::remove(const Path& path) {
    removed_.push_back(path);
    renaming_.reset();
    filter();
}

void LibraryDialog::undo_removal() {
    if (!removed_.empty()) {
        removed_.pop_back();
        filter();
    }
}

void LibraryDialog::on_close() {
    for (const Path& path : std::exchange(removed_, {})) {
        callbacks_.remove(path);
    }
}

void LibraryDialog::finish_renaming() {
    callbacks_.relabel(renaming_.value().path(), renaming_->labels());
    renaming_.reset();
    read_again_();
}

bool LibraryDialog::press(const Key& key) {
    const auto highlight = list_.highlight();
    if (renaming_) {
        if (key.code == SDLK_ESCAPE) {
            renaming_.reset();
        }
        return key.code == SDLK_ESCAPE;
    }
    if (key == Key{SDLK_z, true} || key == Key{SDLK_u}) {
        undo_removal();
    } else if (key.code == SDLK_DELETE && highlight && !shows_results_) {
        remove(Path{shown_.at(*highlight).path});
    } else if (key.code == SDLK_F2 && highlight && !shows_results_) {
        renaming_.emplace(shown_.at(*highlight));
    } else {
        return move_highlight_by_key(list_, key);
    }
    return true;
}

void LibraryDialog::draw_row(Ui& ui, std::size_t index, Rect row) {
    const LibraryLine& line = shown_[index];
    const auto add_button = [&](const char* id, Icon icon, const std::string& tooltip,
                                const std::function<void()>& run) {
        const Rect place = Rect::around(row.cut_right(ui.px(40)).centre(), ui.px(40), ui.px(40));
        draw_control(ui,
                     {.id = part_id(id, index),
                      .rect = place,
                      .activate = run,
                      .tooltip = tooltip,
                      .takes_focus = false},
                     pure_black.faded(0));
        draw_icon(ui.canvas(), icon, place.centre(), ui.px(20), ui.theme().quiet_text);
    };
    // The page that renames a game can delete it too.
    if (row.width >= ui.px(400)) {
        add_button("delete_game", Icon::Bin, tr("Delete (Delete)"),
                   [this, path = line.path] { remove(path); });
    }
    add_button("rename_game", Icon::Pencil, tr("Rename (F2)"),
               [this, line] { renaming_.emplace(line); });
    row.cut_right(ui.px(row.width >= ui.px(300) ? 8 : 0));
    rows_.draw(ui, row, line);
}

void LibraryDialog::draw_footer(Ui& ui, Rect& rect) {
    const LibraryListing& listing = reader_->listing();
    if (!removed_.empty()) {
        Rect row = rect.cut_bottom(ui.px(48)).cut_bottom(ui.px(40));
        draw_button(ui, row.cut_right(ui.px(96)),
                    {"undo_delete", tr("Undo"), [this] { undo_removal(); }, Icon::None,
                     Button::Style::Primary, tr("Bring it back (U)")});
        draw_label(ui, tr_plural("{count} game deleted", "{count} games deleted", removed_.size()),
                   row, ui.body());
    } else if (reader_->is_reading() && !listing.lines.empty()) {
        draw_label(ui,
                   tr_plural("Reading… {count} game so far", "Reading… {count} games so far",
                             listing.lines.size()),
                   rect.cut_bottom(ui.px(36)), ui.small());
    } else if (listing.unreadable > 0) {
        draw_label(ui,
                   tr("Files that are damaged, or from a newer Parlor: {count}",
                      {{"count", listing.unreadable}}),
                   rect.cut_bottom(ui.px(36)), ui.small().in(ui.theme().warning));
    }
}

void LibraryDialog::draw_games(Ui& ui, Rect rect) {
    search_.draw(ui, rect.cut_top(ui.px(48)).cut_top(ui.px(40)), "search", tr("Search"));
    draw_footer(ui, rect);
    const auto open = [this](std::size_t index) {
        const Path path = shown_.at(index).path;
        close();
        callbacks_.open(path);
    };
    const std::string if_empty = search_.text().empty()
                                     ? tr("Every game that you play is kept here")
                                     : tr("No game matches");
    list_.draw(ui, "library", rect,
               {shown_.size(), GameRows::row_height(ui),
                [&](std::size_t index, Rect row) { draw_row(ui, index, row); }, open,
                reader_->is_reading() ? tr("Reading…") : if_empty});
    ui.set_default("library");
}

void LibraryDialog::draw_renaming(Ui& ui) {
    const Form form = renaming_.value().rows();
    Rect rect = draw_dialog(ui, tr("Rename"), ui.px(448),
                            form_height(ui, form, dialog_width(ui, ui.px(448))) + ui.px(56),
                            [this] { renaming_.reset(); });
    const Rect footer = rect.cut_bottom(ui.px(56)).cut_bottom(ui.px(48));
    draw_form(ui, form_scroller_, "labels", rect, form);
    draw_button(
        ui, footer.column(0, 2, ui.px(8)),
        {"delete_game", tr("Delete game"), [this, path = renaming_->path()] { remove(path); }});
    draw_default_button(ui, footer.column(1, 2, ui.px(8)), "done", tr("Done"),
                        [this] { finish_renaming(); });
}

void LibraryDialog::draw(Ui& ui) {
    if (renaming_) {
        draw_renaming(ui);
        return;
    }
    Rect rect = draw_dialog(ui, tr("Your games"), ui.px(720), ui.px(624), closer());
    draw_segments(
        ui, rect.cut_top(ui.px(48)).cut_top(ui.px(40)),
        {"page", shows_results_ ? 1 : 0, 0, 1, [this](int page) { shows_results_ = page == 1; }},
        {tr("Games"), tr("Results")});
    shows_results_ ? results_.draw(ui, rect) : draw_games(ui, rect);
}

}  // namespace parlor::app::ui
