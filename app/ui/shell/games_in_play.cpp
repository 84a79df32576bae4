#include "app/ui/shell/games_in_play.hpp"

#include <algorithm>
#include <utility>

#include "app/platform/durable_file.hpp"
#include "app/storage/record_file.hpp"

namespace parlor::app::ui {

GamesInPlay::GamesInPlay(Services& services, Navigator& navigator, Catalog games,
                         const Launch& launch)
    : services_{services},
      navigator_{navigator},
      library_{services.platform.folders.data, games},
      save_file_{launch.save_file} {
    if (launch.record && std::ranges::any_of(launch.record->seats, [](const Occupant& each) {
            return !name_of(each).empty();
        })) {
        services.preferences.remember_names(launch.record->seats);
    }
    resume_or_begin(launch.record ? library_.add(*launch.record)
                                  : library_.latest(nullptr, services.toasts.warner()),
                    GameKind{games.front()});
    services.io.add("", [folder = library_.folder()] {
        remove_stale_temporaries(folder);
        return "";
    });
}

LibraryGame GamesInPlay::fresh_game(const GameKind& kind) const {
    Record record = new_record(kind.entry(), {.options = kind.options()});
    set_name(record.seats.front(), services_.preferences.settings().own_name);
    return library_.add(std::move(record));
}

PlayScreen* GamesInPlay::screen_of(const std::filesystem::path& path) const {
    for (const auto& [kind, screen] : screens_) {
        if (screen->file() == path) {
            return screen.get();
        }
    }
    return nullptr;
}

std::optional<GamesInPlay::Found> GamesInPlay::find(const Record& record) const {
    for (const auto& [kind, screen] : screens_) {
        if (screen->session().record().is_same_game(record)) {
            return Found{screen->file(), screen->session().record()};
        }
    }
    services_.io.finish();
    const auto path = library_.find(record);
    if (!path) {
        return std::nullopt;
    }
    return Found{*path, load_record(*path, library_.games())};
}

void GamesInPlay::put_in_play(LibraryGame game) {
    const GameKind kind = game.record.kind();
    if (!saved_kind_) {
        saved_kind_ = kind;
    }
    auto fresh = std::make_unique<PlayScreen>(services_, navigator_, std::move(game),
                                              kind == saved_kind_ ? save_file_ : nullptr);
    make_current(*fresh);
    if (auto old = std::exchange(screens_[kind.name()], std::move(fresh))) {
        old->close();
        closed_.push_back(std::move(old));
    }
    services_.clock.redraw();
}

void GamesInPlay::resume_or_begin(std::optional<LibraryGame> latest, const GameKind& kind) {
    put_in_play(latest ? *std::move(latest) : fresh_game(kind));
}

void GamesInPlay::make_current(PlayScreen& screen) {
    current_ = &screen;
    last_shown_[&screen.board().entry()] = &screen;
}

void GamesInPlay::start(Record record) {
    if (saved_kind_ && record.entry == &saved_kind_->entry()) {
        saved_kind_ = record.kind();
    }
    put_in_play(library_.add(std::move(record)));
    current().save();
}

void GamesInPlay::switch_to(const CatalogEntry& entry) {
    if (const auto shown = last_shown_.find(&entry); shown != last_shown_.end()) {
        make_current(*shown->second);
    } else {
        resume_or_begin(library_.latest(&entry, services_.toasts.warner()), GameKind{entry});
    }
    current().save();
}

void GamesInPlay::switch_to(const GameKind& kind) {
    if (const auto waiting = screens_.find(kind.name()); waiting != screens_.end()) {
        make_current(*waiting->second);
    } else {
        resume_or_begin(library_.latest(kind, services_.toasts.warner()), kind);
    }
    current().save();
}

bool GamesInPlay::switch_to(const std::filesystem::path& path) {
    PlayScreen* const screen = screen_of(path);
    if (screen != nullptr) {
        make_current(*screen);
        screen->save();
    }
    return screen != nullptr;
}

void GamesInPlay::relabel(const std::filesystem::path& path, const Labels& labels) {
    if (PlayScreen* const screen = screen_of(path)) {
        screen->relabel(labels);
        return;
    }
    services_.io.add("", [library = library_, path, labels] {
        library.relabel(path, labels);
        return "";
    });
}

void GamesInPlay::remove(const std::filesystem::path& path) {
    PlayScreen* const screen = screen_of(path);
    if (screen == nullptr) {
        services_.io.add("", [library = library_, path] {
            library.remove(path);
            return "";
        });
        return;
    }
    PlayScreen* const shown = current_;
    screen->discard();
    put_in_play(fresh_game(screen->session().record().kind()));
    if (screen != shown) {
        make_current(*shown);
    }
}

}  // namespace parlor::app::ui
