#include "app/ui/shell/shell.hpp"

#include <utility>

#include "app/platform/durable_file.hpp"
#include "app/ui/screens/study/study_screen.hpp"
#include "engine/core/error.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

Shell::Shell(Catalog games, const Launch& launch, Platform host)
    : games_{games},
      save_file_{launch.save_file},
      is_board_only_{launch.board_only},
      is_debug_{launch.debug},
      desk_{std::move(host)},
      library_{desk_.host().folders.data, games},
      side_panel_{desk_},
      file_actions_{desk_, *this, games},
      table_builder_{desk_} {
    desk_.override_settings([&](Settings& settings) {
        settings.is_muted = settings.is_muted || launch.mute;
        settings.speed = launch.speed.value_or(settings.speed);
    });
    auto kept =
        launch.record ? library_.add(*launch.record) : library_.latest(nullptr, desk_.warner());
    put_in_play(kept ? *std::move(kept) : library_.add(new_record(games.front(), {})));
    desk_.io().add("", [folder = library_.folder()] {
        remove_stale_temporaries(folder);
        return "";
    });
    if (launch.document) {
        file_actions_.show(*launch.document);
    } else if (!launch.file.empty()) {
        file_actions_.open(launch.file, launch.encoding);
    }
}

void Shell::put_in_play(LibraryGame kept) {
    entry_ = kept.record.entry;
    saved_kind_ = saved_kind_ != nullptr ? saved_kind_ : entry_;

    auto fresh = std::make_unique<PlayScreen>(desk_, *this, std::move(kept),
                                              entry_ == saved_kind_ ? save_file_ : nullptr);
    if (auto old = std::exchange(games_in_play_[entry_], std::move(fresh))) {
        old->retire();
        retired_.push_back(std::move(old));
    }
    desk_.redraw();
}

void Shell::visit(std::unique_ptr<Screen> screen) {
    desk_.close_overlay();
    this->screen().suspend();
    std::unique_ptr<Screen> left = std::exchange(visitor_, std::move(screen));
    if (left && !left->bookmark().empty()) {
        std::swap(left, bookmarked_);
    }
    retired_.push_back(std::move(left));
    desk_.dismiss_toast();
    desk_.redraw();
}

void Shell::leave() {
    visit(nullptr);
}

void Shell::start_game(Record record) {
    leave();
    fonts_.forget_text();  // The last game's moves and scores would pile up.
    put_in_play(library_.add(std::move(record)));
    game().save();
}

void Shell::study(StudyRequest request) {
    const CatalogEntry& entry = find_game(games_, request.transcript.game->info().name);
    const std::vector<Occupant>& seats = game().session().record().seats;
    const auto computer = std::ranges::find_if_not(seats, is_person);
    visit(std::make_unique<StudyScreen>(
        desk_, *this, entry, std::move(request),
        computer != seats.end() ? PlayerChoice::of(*computer).level : default_level));
}

void Shell::switch_to(const CatalogEntry& entry) {
    leave();
    if (games_in_play_.contains(&entry)) {
        entry_ = &entry;
    } else {
        auto kept = library_.latest(&entry, desk_.warner());
        put_in_play(kept ? *std::move(kept) : library_.add(new_record(entry, {})));
    }
    game().save();
}

void Shell::open_kept(const std::filesystem::path& path) {
    switch_to(shown_kind());
    // A study that was open must let go of its file, or it would come back as a copy.
    retired_.clear();
    if (path == game().file()) {
        return;
    }
    auto kept = library_.open(path, desk_.warner());
    if (kept && !kept->record.can_be_played_on()) {
        StudyRequest request = StudyRequest::of(kept->record);
        if (kept->record.study) {
            request.kept = std::make_shared<LibraryGame>(*std::move(kept));
        }
        study(std::move(request));
    } else if (kept) {
        put_in_play(*std::move(kept));
        game().save();
    }
}

void Shell::resize(Extent pixels, float pixels_a_point) {
    pixels_ = pixels;
    pixels_a_point_ = pixels_a_point;
    desk_.redraw();
}

Layout Shell::layout() const {
    const Rect window{0, 0, real(pixels_.width), real(pixels_.height)};
    const BoardPresenter& board = screen().board();
    if (is_board_only_) {
        return Layout::board_only(window, pixels_a_point_);
    }
    return Layout::of(window, pixels_a_point_, board.view().aspect(board.match().state()),
                      screen().needs_panel() ? Layout::Panel::Needed : Layout::Panel::MayFold,
                      text_sizes.at(desk_.settings().text_size_index()).factor);
}

void Shell::guard(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        desk_.toast(error.what());
    } catch (const std::exception& error) {
        ++faults_;
        desk_.warn(std::string{"something went wrong: "} + error.what());
    }
}

void Shell::update(Seconds now) {
    retired_.clear();
    desk_.advance_to(now);
    guard([this] { file_actions_.update(); });
    guard([this] { table_builder_.update(); });
    screen().update();
    if (desk_.overlay() != nullptr) {
        desk_.overlay()->update();
    }
    if (std::exchange(overlay_changes_seen_, desk_.overlay_changes()) != desk_.overlay_changes()) {
        ui_.set_focus("");
    }
}

void Shell::draw(Canvas canvas) {
    desk_.begin_frame();
    paint(canvas);
    desk_.draw_toast(ui_, layout().board);
    if (const Control* const owner = ui_.tooltip_owner(); owner != nullptr) {
        if (desk_.now() >= ui_.tooltip_time()) {
            draw_tooltip(ui_, *owner);
        } else {
            desk_.redraw_at(ui_.tooltip_time());
        }
    }
}

void Shell::refresh_controls() {
    if (desk_.changes() != changes_painted_) {
        paint(Canvas{nullptr, pixels_.width, pixels_.height, 0, fonts_}.clipped({}));
    }
}

void Shell::paint(Canvas canvas) {
    const Layout places = layout();
    BoardPresenter& board = screen().board();
    changes_painted_ = desk_.changes();
    ui_.begin_frame(canvas, board.theme(), places.scale);
    canvas.fill(canvas.bounds(), board.theme().table);

    board.set_area(places.board, is_board_only_);
    board.set_debug(is_debug_);
    board.draw(canvas);
    screen().draw_over_board(ui_, places.board);

    side_panel_.draw(ui_, places, {screen(), shown_kind().info().title, game_choices(), actions()});
    if (is_debug_) {
        SidePanel::draw_debug_box(ui_, places, screen().debug_lines());
    }
    if (desk_.overlay() != nullptr) {
        desk_.overlay()->draw(ui_);
    }
}

}  // namespace parlor::app::ui
