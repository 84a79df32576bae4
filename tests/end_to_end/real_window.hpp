#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/catalog/catalog.hpp"
#include "app/session/record.hpp"
#include "render/canvas/geometry.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/process.hpp"

namespace parlor::testing {

/// The real program on a display of its own, with a home of its own, used by mouse and keyboard.
/// What it has done is read from the record that it saves.
class RealWindow {
public:
    /// Without `--save` there is nothing for `saved` to read.
    enum class Saving : std::uint8_t { Yes, No };

    /// Returns once the window is up. Windows that share a display also share a clipboard.
    explicit RealWindow(
        const std::vector<std::string>& arguments, Saving saving = Saving::Yes,
        std::shared_ptr<VirtualDisplay> display = std::make_shared<VirtualDisplay>());
    /// Starts it again, with the same home.
    void restart(const std::vector<std::string>& arguments);

    /// Puts it over any other window, with the keyboard's focus.
    void bring_forward() const;

    /// Positions are in the window's own pixels.
    void click(Point at, int button = 1) const;
    void drag(Point from, Point to) const;
    /// A name as xdotool has them: "q", "space", "ctrl+z".
    void press(const std::string& key) const;
    void type(const std::string& text) const;
    /// A name as setxkbmap has them: "gr", "de".
    void use_layout(const std::string& layout) const;
    void resize(Extent size) const;
    [[nodiscard]] Extent size() const;

    [[nodiscard]] Record saved() const;
    /// The saved game, once `is_ready` holds of it. Throws if that does not come.
    [[nodiscard]] Record wait_for(const std::function<bool(const Record&)>& is_ready) const;
    /// Once it has at least `plies` moves, and is over or waits for a person.
    [[nodiscard]] Record wait_for_turn(std::size_t plies) const;

    /// The program's working folder.
    [[nodiscard]] const TemporaryFolder& folder() const { return home_; }
    [[nodiscard]] Process& program() { return *program_; }

private:
    void xdotool(std::vector<std::string> arguments) const;
    [[nodiscard]] std::vector<std::string> move_to(Point at) const;

    Saving saving_;
    std::shared_ptr<VirtualDisplay> display_;
    TemporaryFolder home_;
    std::unique_ptr<Process> program_;
    std::string window_id_;
};

}  // namespace parlor::testing
