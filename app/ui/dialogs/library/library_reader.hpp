#pragma once

#include <cstddef>

#include "app/session/background_task.hpp"
#include "app/session/mailbox.hpp"
#include "app/storage/io_queue.hpp"
#include "app/storage/library_listing.hpp"
#include "app/ui/services/frame_clock.hpp"

namespace parlor::app::ui {

/// Lists the library in the background, once the saves that are under way have been written.
class LibraryReader {
public:
    LibraryReader(FrameClock& clock, IoQueue& io, const Library& library, std::size_t most_files);

    /// Returns whether the listing has changed.
    bool update();
    [[nodiscard]] bool is_reading() const { return reading_.is_pending(); }
    [[nodiscard]] const LibraryListing& listing() const { return listing_; }

private:
    FrameClock& clock_;
    LibraryListing listing_;
    Mailbox<LibraryListing> read_so_far_;
    BackgroundTask<LibraryListing> reading_;
};

}  // namespace parlor::app::ui
