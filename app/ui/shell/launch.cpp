#include "app/ui/shell/launch.hpp"

#include "app/platform/standard_streams.hpp"
#include "app/ui/shell/main_window.hpp"

namespace parlor::app::ui {

void run_window(Catalog games, const Launch& launch) {
    // A warning written to a terminal or a pipe that has gone must not end the game.
    ignore_broken_pipes();
    close_own_console();
    MainWindow window{games, launch, Folders::of_user()};
    // A file that cannot be written should be heard of now, and not after the game.
    if (launch.save_file) {
        launch.save_file->begin(window.shell().screens().game().session().record());
    }
    window.run();
}

}  // namespace parlor::app::ui
