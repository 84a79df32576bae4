#include "app/ui/shell/shell.hpp"

#include <utility>

#include "app/ui/shell/debug_box.hpp"
#include "app/ui/shell/screenshot.hpp"
#include "engine/core/error.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {
namespace {

/// The middle of the point that an event names, in pixels.
Point in_pixels(int x, int y, float pixels_a_point) {
    return Point{real(x) + 0.5F, real(y) + 0.5F} * pixels_a_point;
}

}  // namespace

Shell::Shell(Catalog games, const Launch& launch, Platform platform)
    : is_board_only_{launch.board_only},
      is_debug_{launch.debug},
      services_{std::move(platform)},
      // Each game's moves and scores would pile up in the cache of drawn text.
      screens_{services_,
               games,
               launch,
               {[this] { actions_.show_rules(); }, [this] { fonts_.forget_text(); },
                [this] { files_.paste_message(); }}},
      files_{services_, screens_, games, [this] { return screens_.game().session().record(); }},
      actions_{
          services_,
          games,
          screens_,
          files_,
          tables_,
          {[this] { take_screenshot(); }, [this] { is_debug_ = !is_debug_; }, [this] { quit(); }}} {
    services_.preferences.change_for_this_run([&](Settings& settings) {
        settings.is_muted = settings.is_muted || launch.mute;
        settings.speed = launch.speed.value_or(settings.speed);
    });
    files_.open_at_start(launch.file, launch.reading, launch.document);
}

void Shell::resize(Extent pixels, float pixels_a_point) {
    pixels_ = pixels;
    pixels_a_point_ = pixels_a_point;
    services_.clock.redraw();
}

Layout Shell::layout() const {
    const Rect window{0, 0, real(pixels_.width), real(pixels_.height)};
    const BoardPresenter& board = screens_.top().board();
    if (is_board_only_) {
        return Layout::board_only(window, pixels_a_point_);
    }
    const Screen& screen = screens_.top();
    // The buttons and the margins of a stacked panel come on top of what the screen needs.
    constexpr float panel_frame = 60;
    return Layout::of(window, pixels_a_point_,
                      {board.view().aspect(board.match().state()), screen.has_seats(),
                       screen.least_panel_height() + panel_frame},
                      text_sizes.at(services_.preferences.settings().text_size_index()).factor);
}

std::optional<Rect> Shell::focused_field_place() const {
    if (ui_.focused_field() == nullptr) {
        return std::nullopt;
    }
    const Rect pixels = ui_.focused()->rect;
    return Rect{pixels.x / pixels_a_point_, pixels.y / pixels_a_point_,
                pixels.width / pixels_a_point_, pixels.height / pixels_a_point_};
}

void Shell::report_errors_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        services_.toasts.show(error.what());
    } catch (const std::exception& error) {
        ++internal_errors_;
        services_.toasts.warn(tr("something went wrong: {cause}", {{"cause", error.what()}}));
    }
}

void Shell::handle(const SDL_Event& event, Seconds now) {
    update(now);
    // Input may come between two frames, so the controls are brought up to date without drawing.
    if (services_.clock.changes() != changes_painted_) {
        paint(Canvas{nullptr, pixels_.width, pixels_.height, 0, fonts_}.clipped({}));
    }
    report_errors_of([&] { route(event); });
    update(now);
}

void Shell::route(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: quit(); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            pointer_.on_button(event.button,
                               in_pixels(event.button.x, event.button.y, pixels_a_point_));
            break;
        case SDL_MOUSEMOTION:
            pointer_.on_motion(in_pixels(event.motion.x, event.motion.y, pixels_a_point_));
            break;
        case SDL_MOUSEWHEEL: pointer_.on_wheel(event.wheel.y); break;
        case SDL_KEYDOWN: keyboard_.on_key(event.key); break;
        case SDL_TEXTINPUT: keyboard_.on_text(event.text.text); break;
        case SDL_TEXTEDITING: keyboard_.on_composing(); break;
        case SDL_DROPFILE:
        case SDL_DROPTEXT:
        case SDL_DROPCOMPLETE: files_.on_drop(event.drop, screens_.top().board()); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) {
                pointer_.on_motion({-1, -1});
            } else if (event.window.event == SDL_WINDOWEVENT_EXPOSED) {
                services_.clock.redraw();
            }
            break;
        default: break;
    }
}

void Shell::update(Seconds now) {
    screens_.destroy_closed();
    services_.overlays.destroy_closed();
    services_.clock.advance_to(now);
    services_.show_io_reports();
    report_errors_of([this] { files_.update(); });
    report_errors_of([this] { tables_.update(); });
    // A move must not be played behind a dialog, which is about the position that it opened on.
    if (services_.overlays.is_open()) {
        screens_.top().board().drop_kept_input();
    }
    report_errors_of([this] { screens_.top().update(); });
    if (Overlay* const overlay = services_.overlays.current()) {
        report_errors_of([overlay] { overlay->update(); });
    }
    if (services_.overlays.take_change()) {
        ui_.set_focus("");
    }
}

void Shell::draw(Canvas canvas) {
    FrameClock& clock = services_.clock;
    clock.begin_frame();
    paint(canvas);
    services_.toasts.draw(ui_, layout().board);
    if (const Control* const owner = ui_.tooltip_owner()) {
        clock.now() >= ui_.tooltip_time() ? draw_tooltip(ui_, *owner)
                                          : clock.redraw_at(ui_.tooltip_time());
    }
}

void Shell::paint(Canvas canvas) {
    const Layout places = layout();
    Screen& screen = screens_.top();
    BoardPresenter& board = screen.board();
    changes_painted_ = services_.clock.changes();
    ui_.begin_frame(canvas, board.theme(), places.scale);
    canvas.fill(canvas.bounds(), board.theme().table);

    board.set_area(places.board, is_board_only_);
    board.set_debug(is_debug_);
    board.draw(canvas);
    board.draw_typed_move(ui_);
    screen.draw_over_board(ui_, places.board);
    side_panel_.draw(ui_, places,
                     {screen, board.kind(), screens_.library().games(),
                      [this](const CatalogEntry& entry) { actions_.show_home(entry); },
                      actions_.rule_set_choices(), actions_.all()});
    board.end_frame();
    if (is_debug_) {
        draw_debug_box(ui_, screen.debug_lines());
    }
    if (Overlay* const overlay = services_.overlays.current()) {
        overlay->draw(ui_);
    }
}

void Shell::take_screenshot() {
    services_.toasts.dismiss();
    Image picture{pixels_.width, pixels_.height};
    paint(Canvas{picture, fonts_});
    services_.io.add("", [picture = std::move(picture), folders = services_.platform.folders] {
        return tr("Saved {file}", {{"file", save_screenshot(picture, folders).string()}});
    });
}

}  // namespace parlor::app::ui
