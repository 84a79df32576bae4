#pragma once

#include <atomic>
#include <memory>
#include <set>
#include <vector>

#include "app/catalog/catalog.hpp"
#include "app/storage/library_listing.hpp"
#include "app/ui/shell/shell.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/wait.hpp"

namespace parlor::testing {

/// The shell with no window: events are made up here, and time passes only when told to.
class ShellDriver {
public:
    explicit ShellDriver(const Launch& launch = {}, Catalog games = catalog()) : games_{games} {
        restart(launch);
    }

    /// Quits and starts again, with the same home.
    void restart(const Launch& launch = {}) {
        shell_.reset();
        shell_ = std::make_unique<Shell>(games_, launch, platform());
        shell_->fonts().on_text_shortened = [this](std::string_view text) {
            shortened_.emplace(text);
        };
        resize({1280, 800});
    }

    [[nodiscard]] Platform platform() {
        return {.folders = {home_ / "config", home_ / "data", home_.path(), home_ / "Pictures"},
                .wake = [this] { ++wakes_; },
                .play =
                    [this](Sound sound, float volume) {
                        sounds_.push_back(sound);
                        volume_ = volume;
                    },
                .toggle_full_screen = [] {},
                .clipboard = [this] { return clipboard_; },
                .set_clipboard = [this](const std::string& text) { clipboard_ = text; },
                .ask_for_file = [this](const FileRequest& /*request*/,
                                       const std::stop_token& /*stop*/) { return file_answer_; }};
    }

    [[nodiscard]] Shell& shell() const { return *shell_; }
    [[nodiscard]] const Session& session() const { return shell_->screens().game().session(); }
    [[nodiscard]] const Match& match() const { return session().match(); }
    [[nodiscard]] BoardPresenter& board() const {
        lay_out();
        return shell_->screens().top().board();
    }
    [[nodiscard]] const std::string& toast() const { return shell_->services().toasts.text(); }
    [[nodiscard]] const std::vector<Sound>& sounds() const { return sounds_; }
    void forget_sounds() { sounds_ = std::vector<Sound>{}; }
    /// How often the window has been asked for a frame, as by a worker that has finished.
    [[nodiscard]] int wakes() const { return wakes_; }
    /// Of the last sound.
    [[nodiscard]] float volume() const { return volume_; }
    [[nodiscard]] std::string& clipboard() { return clipboard_; }
    /// From now on the desktop has a file dialog, in which this is always chosen.
    void always_choose(const std::filesystem::path& path) { file_answer_ = {true, path}; }
    [[nodiscard]] const TemporaryFolder& home() const { return home_; }

    void resize(Extent pixels, float pixels_a_point = 1) {
        pixels_ = pixels;
        pixels_a_point_ = pixels_a_point;
        shell_->resize(pixels, pixels_a_point);
        lay_out();
    }

    void pass(Seconds time) {
        now_ += time;
        shell_->update(now_);
    }

    /// Lets time pass, and workers work, until `condition` holds.
    template <typename Condition>
    [[nodiscard]] bool pass_until(const Condition& condition) {
        return wait_until([&] {
            pass(Seconds{0.05});
            return condition();
        });
    }

    /// Until nothing moves, and the game is over or waits for a person.
    [[nodiscard]] bool settle() {
        return pass_until([this] {
            return !shell_->screens().top().board().is_animating() &&
                   (match().outcome() || session().awaits_person());
        });
    }

    [[nodiscard]] Image draw() const {
        Image picture{pixels_.width, pixels_.height};
        shell_->draw(Canvas{picture, shell_->fonts()});
        return picture;
    }

    /// Every text that a frame shows.
    [[nodiscard]] std::set<std::string> texts() const {
        std::set<std::string> drawn;
        shell_->fonts().on_text_drawn = [&](std::string_view text) { drawn.emplace(text); };
        static_cast<void>(draw());
        shell_->fonts().on_text_drawn = nullptr;
        return drawn;
    }

    [[nodiscard]] bool draws_text(const std::string& text) const { return texts().contains(text); }

    /// The lines that have been cut short since this was last asked.
    [[nodiscard]] std::set<std::string> take_shortened() { return std::exchange(shortened_, {}); }

    /// The heading of each row of Your games.
    [[nodiscard]] std::vector<std::string> listed() const {
        shell_->services().io.finish();
        const auto files = shell_->screens().library().files(nullptr, Library::Filter::All);
        std::vector<std::string> headings;
        for (const LibraryLine& line : list_games(files, games_, {}).lines) {
            headings.push_back(line.heading());
        }
        return headings;
    }

    void send(const SDL_Event& event) const { shell_->handle(event, now_); }

    /// Whether clicks come from a touch screen from now on.
    void use_finger(bool uses_finger = true) { uses_finger_ = uses_finger; }

    /// Positions are in pixels.
    void hover(Point at) const {
        SDL_Event event{};
        event.type = SDL_MOUSEMOTION;
        event.motion.x = in_points(at.x);
        event.motion.y = in_points(at.y);
        send(event);
    }

    void button(Point at, bool is_down, Uint8 which = SDL_BUTTON_LEFT) const {
        SDL_Event event{};
        event.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        event.button.button = which;
        event.button.which = uses_finger_ ? SDL_TOUCH_MOUSEID : 0;
        event.button.x = in_points(at.x);
        event.button.y = in_points(at.y);
        send(event);
    }

    void click(Point at, Uint8 which = SDL_BUTTON_LEFT) const {
        button(at, true, which);
        button(at, false, which);
    }

    /// Empty if no control has the focus.
    [[nodiscard]] std::string focus() const {
        lay_out();
        return shell_->ui().focused() != nullptr ? shell_->ui().focused()->id : "";
    }

    [[nodiscard]] const std::vector<Control>& controls() const {
        lay_out();
        return shell_->ui().controls();
    }

    [[nodiscard]] bool shows(std::string_view control) const {
        lay_out();
        return shell_->ui().find(control) != nullptr;
    }

    /// Scrolls the control with this id into sight, and clicks it.
    void click_on(std::string_view control) const { click(in_sight(control).rect.centre()); }

    void click_each(std::initializer_list<const char*> ids) const {
        for (const char* const id : ids) {
            click_on(id);
        }
    }

    /// Opens the menu, and clicks the item with this id on whichever of its pages has it.
    void choose_in_menu(std::string_view item) const {
        click_on("menu");
        for (const char* const page : {"menu_edit", "menu_practice", "menu_files"}) {
            if (!shows(item) && shows(page)) {
                click_on(page);
                if (!shows(item)) {
                    click_on("menu_first_page");
                }
            }
        }
        click_on(item);
    }

    /// Steps a picker, as its arrow keys would, whatever form it has in this window.
    void adjust(std::string_view picker, int steps) const {
        std::function{in_sight(picker).adjust}(steps);
        shell_->services().clock.redraw();
    }

    void press(SDL_Keycode code, Uint16 modifiers = KMOD_NONE) const {
        SDL_Event event{};
        event.type = SDL_KEYDOWN;
        event.key.keysym.sym = code;
        event.key.keysym.mod = modifiers;
        send(event);
    }

    /// As a keyboard does: each ASCII character is first a key, and then text.
    void type(std::string_view text) const {
        for (const char c : text) {
            press(lowercase({&c, 1}).front());
            input_text({&c, 1});
        }
    }

    /// Text alone, as a dead key or an input method gives it.
    void input_text(std::string_view text) const {
        SDL_Event event{};
        event.type = SDL_TEXTINPUT;
        text.copy(event.text.text, sizeof event.text.text - 1);
        send(event);
    }

    void wheel(int step) const {
        SDL_Event event{};
        event.type = SDL_MOUSEWHEEL;
        event.wheel.y = step;
        send(event);
    }

    void write_settings(const std::string& fields) const {
        std::filesystem::create_directories(home_ / "config");
        std::ofstream{home_ / "config/settings.json"}
            << R"({"format": "parlor-settings", "version": 1, )" << fields << '}';
    }

    void drop(const std::filesystem::path& path) const {
        std::string name = path.string();
        SDL_Event event{};
        event.type = SDL_DROPFILE;
        event.drop.file = name.data();
        send(event);
    }

private:
    [[nodiscard]] const Control& in_sight(std::string_view id) const {
        if (!shows(id)) {
            throw std::runtime_error{"there is no control " + std::string{id}};
        }
        if (const auto reveal = shell_->ui().find(id)->reveal) {
            reveal();
            shell_->services().clock.redraw();
            lay_out();
        }
        return *shell_->ui().find(id);
    }

    [[nodiscard]] int in_points(float pixels) const {
        return static_cast<int>(pixels / pixels_a_point_);
    }

    /// Any event makes the shell bring its controls up to date.
    void lay_out() const { send({}); }

    Catalog games_;
    TemporaryFolder home_;
    std::vector<Sound> sounds_;
    float volume_ = 0;
    std::atomic<int> wakes_ = 0;
    std::set<std::string> shortened_;
    std::string clipboard_;
    FileAnswer file_answer_;
    Seconds now_{0};
    bool uses_finger_ = false;
    Extent pixels_;
    float pixels_a_point_ = 1;
    std::unique_ptr<Shell> shell_;
};

/// How the command line would start this game.
inline Launch launch_of(std::string_view game, Setup setup = {}) {
    setup.seed = setup.seed.value_or(1);
    return {.record = new_record(find_game(catalog(), game), setup)};
}

/// Every seat a person's.
inline std::vector<Occupant> people(std::size_t count = 2) {
    return std::vector<Occupant>(count);
}

}  // namespace parlor::testing
