#include "app/ui/dialogs/library/library_reader.hpp"

namespace parlor::app::ui {

LibraryReader::LibraryReader(FrameClock& clock, IoQueue& io, const Library& library,
                             std::size_t most_files)
    : clock_{clock}, read_so_far_{clock.waker()}, reading_{clock.waker()} {
    reading_.start([this, &io, library, most_files](const std::stop_token& stop) {
        io.finish();
        std::vector<std::filesystem::path> files = library.files(nullptr, Library::Filter::All);
        files.resize(std::min(files.size(), most_files));
        return list_games(files, library.games(), stop,
                          [this](const LibraryListing& so_far) { read_so_far_.post(so_far); });
    });
}

bool LibraryReader::update() {
    if (!is_reading()) {
        return false;
    }
    auto listing = reading_.is_ready() ? reading_.take() : read_so_far_.take();
    if (!listing) {
        return false;
    }
    listing_ = *std::move(listing);
    clock_.redraw();
    return true;
}

}  // namespace parlor::app::ui
