#pragma once

#include <functional>

#include "app/session/background_task.hpp"
#include "app/session/mailbox.hpp"
#include "app/storage/io_queue.hpp"
#include "app/storage/library_listing.hpp"
#include "app/ui/services/action.hpp"
#include "app/ui/services/overlay.hpp"
#include "render/widgets/list_box.hpp"

namespace parlor::app::ui {

/// The library's games of one kind, and the person's results by level.
class LibraryDialog final : public Overlay {
public:
    LibraryDialog(FrameClock& clock, IoQueue& io, const Library& library, const GameKind& kind,
                  std::filesystem::path in_play,
                  std::function<void(const std::filesystem::path&)> open);

    void draw(Ui& ui) override;
    bool press(const Key& key) override { return move_highlight_by_key(list_, key); }
    void update() override;

private:
    void draw_results(Ui& ui, Rect& rect) const;

    FrameClock& clock_;
    std::string title_;
    std::filesystem::path in_play_;
    std::function<void(const std::filesystem::path&)> open_;
    LibraryListing listing_;
    ListBox list_;
    Mailbox<LibraryListing> read_so_far_;
    BackgroundTask<LibraryListing> reading_;
};

}  // namespace parlor::app::ui
