#include "tests/end_to_end/real_window.hpp"

#include "app/session/session.hpp"
#include "app/storage/record_file.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {

RealWindow::RealWindow(const std::vector<std::string>& arguments, Saving saving,
                       std::shared_ptr<VirtualDisplay> display)
    : saving_{saving}, display_{std::move(display)} {
    restart(arguments);
}

void RealWindow::restart(const std::vector<std::string>& arguments) {
    program_.reset();
    std::filesystem::remove(home_ / "game.json");
    std::vector<std::string> command{PARLOR_PROGRAM};
    if (saving_ == Saving::Yes) {
        command.insert(command.end(), {"--save", "game.json"});
    }
    command.insert(command.end(), arguments.begin(), arguments.end());
    program_ = std::make_unique<Process>(
        command, Process::Setting{{"DISPLAY=" + display_->name(), "HOME=" + home_.path().string(),
                                   "PATH=/no/file/dialogs/here", "XDG_DATA_HOME", "XDG_CONFIG_HOME",
                                   "WAYLAND_DISPLAY", "DEBUG", "SDL_VIDEODRIVER",
                                   "SDL_AUDIODRIVER=no-such-device"},
                                  home_.path()});
    // The library is opened, and the game first saved, as the window comes up.
    const auto sign = home_ / (saving_ == Saving::Yes ? "game.json" : ".local/share/parlor");
    wait_until([&] { return std::filesystem::exists(sign) || program_->has_ended(); });
    wait_until([&] {
        Process search{{"xdotool", "search", "--all", "--onlyvisible", "--pid",
                        std::to_string(program_->id()), "--name", "^Parlor$"},
                       {{"DISPLAY=" + display_->name()}}};
        window_id_ = search.exit_code() == 0 ? std::string{trimmed(search.output())} : "";
        return !window_id_.empty() || program_->has_ended();
    });
    if (window_id_.empty()) {
        throw std::runtime_error{"there is no window: " + program_->errors()};
    }
    xdotool({"windowmove", window_id_, "0", "0"});
    bring_forward();
}

void RealWindow::bring_forward() const {
    xdotool({"windowraise", window_id_, "windowfocus", "--sync", window_id_});
}

void RealWindow::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    Process tool{arguments, {{"DISPLAY=" + display_->name()}}};
    if (tool.exit_code() != 0) {
        throw std::runtime_error{"xdotool failed: " + tool.errors()};
    }
}

std::vector<std::string> RealWindow::move_to(Point at) const {
    return {"mousemove", "--window", window_id_, std::to_string(rounded(at.x)),
            std::to_string(rounded(at.y))};
}

void RealWindow::click(Point at, int button) const {
    std::vector<std::string> arguments = move_to(at);
    const std::string number = std::to_string(button);
    arguments.insert(arguments.end(), {"mousedown", number, "mouseup", number});
    xdotool(arguments);
}

void RealWindow::drag(Point from, Point to) const {
    xdotool(move_to(from));
    xdotool({"mousedown", "1"});
    xdotool(move_to(mix(from, to, 0.5F)));
    xdotool(move_to(to));
    xdotool({"mouseup", "1"});
}

void RealWindow::press(const std::string& key) const {
    xdotool({"key", key});
}

void RealWindow::type(const std::string& text) const {
    xdotool({"type", "--", text});
}

void RealWindow::use_layout(const std::string& layout) const {
    // The first key that xdotool sends brings its own keyboard's layout with it.
    press("Shift_L");
    Process tool{{"setxkbmap", layout}, {{"DISPLAY=" + display_->name()}}};
    if (tool.exit_code() != 0) {
        throw std::runtime_error{"setxkbmap failed: " + tool.errors()};
    }
}

void RealWindow::resize(Extent size) const {
    xdotool({"windowsize", "--sync", window_id_, std::to_string(size.width),
             std::to_string(size.height)});
}

Extent RealWindow::size() const {
    Process tool{{"xdotool", "getwindowgeometry", window_id_}, {{"DISPLAY=" + display_->name()}}};
    tool.exit_code();
    // It ends with "Geometry: 1280x800".
    const std::string report = tool.output();
    const auto sides = split(words(report).back(), 'x');
    return {static_cast<int>(to_integer(sides.at(0)).value()),
            static_cast<int>(to_integer(sides.at(1)).value())};
}

Record RealWindow::saved() const {
    return record_from_json(contents_of(home_ / "game.json"), catalog());
}

Record RealWindow::wait_for(const std::function<bool(const Record&)>& is_ready) const {
    const bool came = wait_until([&] {
        std::this_thread::sleep_for(Milliseconds{4});
        return is_ready(saved());
    });
    if (!came) {
        throw std::runtime_error{"the game is stuck at " + to_json(saved()) + program_->errors()};
    }
    return saved();
}

Record RealWindow::wait_for_turn(std::size_t plies) const {
    return wait_for([plies](const Record& record) {
        return record.match.ply() >= plies &&
               (record.match.outcome() || Session{record}.awaits_person());
    });
}

}  // namespace parlor::testing
