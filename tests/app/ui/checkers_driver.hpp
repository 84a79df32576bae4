#pragma once

#include "engine/draughts/square.hpp"
#include "render/views/common/grid.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing {

/// Clicks two squares of a checkers board, with no time passing.
inline void click_squares(const ShellDriver& driver, int from, int to) {
    const Grid grid{{checkers::board_extent}, driver.board().scene()};
    for (const int number : {from, to}) {
        driver.click(grid.centre(checkers::cell_of(checkers::square_numbered(number))));
    }
}

class CheckersDriver : public ShellDriver {
public:
    using ShellDriver::ShellDriver;

    [[nodiscard]] bool has_dialog() const {
        return shell().services().overlays.current() != nullptr;
    }

    /// Makes a move, and lets it glide.
    void step(int from, int to) {
        click_squares(*this, from, to);
        pass(Seconds{0.25});
    }
};

/// 14-18 gives Black's last man away, and 14-17 does not.
inline const Setup a_man_to_lose{.position = "B:W23:B14"};

}  // namespace parlor::testing
