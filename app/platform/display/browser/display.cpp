#include "app/platform/display/display.hpp"

#include <map>
#include <span>
#include <utility>

#include <emscripten.h>
#include <fmt/format.h>

#include "app/platform/browser/page.hpp"
#include "app/platform/display/browser/events.hpp"
#include "engine/core/error.hpp"
#include "render/canvas/image.hpp"

namespace parlor::app {

struct Display::State {
    render::Image picture;
    /// The focused field, as the page was last told of it.
    std::string field;
    std::map<render::Sound, std::vector<float>> sounds;
};

Display::Display() : state_{std::make_unique<State>()} {}

Display::~Display() = default;

Display::Size Display::measure() {
    const Extent pixels{MAIN_THREAD_EM_ASM_INT(return Module.screen.width()),
                        MAIN_THREAD_EM_ASM_INT(return Module.screen.height())};
    state_->picture = {pixels.width, pixels.height};
    return {pixels, static_cast<float>(MAIN_THREAD_EM_ASM_DOUBLE(return Module.screen.density()))};
}

void Display::present(render::Fonts& fonts, const std::function<void(render::Canvas)>& draw) {
    render::Image& picture = state_->picture;
    draw({picture, fonts});
    // A page wants red in the lowest byte, where a canvas has blue.
    for (std::uint32_t& pixel :
         std::span{picture.row(0), static_cast<std::size_t>(picture.width() * picture.height())}) {
        pixel = 0xFF000000U | (pixel & 0xFF00U) | (pixel >> 16U & 0xFFU) | (pixel & 0xFFU) << 16U;
    }
    MAIN_THREAD_EM_ASM(Module.screen.show(HEAPU8.subarray($0, $0 + $1 * $2 * 4), $1, $2),
                       picture.row(0), picture.width(), picture.height());
}

void Display::follow_field(const std::optional<render::Rect>& field) {
    const std::string place =
        field ? fmt::format("{} {} {} {}", field->x, field->y, field->width, field->height) : "";
    if (std::exchange(state_->field, place) != place) {
        ask_page("followField", place);
    }
}

void Display::play(render::Sound sound, float volume) {
    std::vector<float>& samples = state_->sounds[sound];
    if (samples.empty()) {
        samples = synthesize(sound, render::sample_rate);
    }
    MAIN_THREAD_EM_ASM(Module.play(HEAPF32.slice($0 / 4, $0 / 4 + $1), $2, $3), samples.data(),
                       samples.size(), render::sample_rate,
                       static_cast<double>(render::amplitude_at(volume)));
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): a desktop's have a state.

void Display::open(Extent /*size*/) {}

void Display::open_to_fit(Extent /*saved*/) {}

std::optional<Extent> Display::chosen_size() const {
    return std::nullopt;
}

// The browser has its own command for this.
void Display::toggle_full_screen() {}

void Display::wait(std::optional<render::Seconds> longest) {
    wait_for_page_event(longest);
}

void Display::wake() {
    post_page_event({{SDL_USEREVENT}});
}

bool Display::poll(const std::function<void(const SDL_Event&)>& handle) {
    std::optional<PageEvent> next = take_page_event();
    if (!next) {
        return false;
    }
    if (next->event.type == SDL_DROPFILE || next->event.type == SDL_DROPTEXT) {
        next->event.drop.file = next->dropped.data();
    }
    handle(next->event);
    return true;
}

std::string Display::clipboard() const {
    if (auto text = ask_page("readClipboard")) {
        return *std::move(text);
    }
    throw InputError{tr("the browser does not let this page use the clipboard")};
}

void Display::set_clipboard(const std::string& text) {
    if (!ask_page("writeClipboard", text)) {
        throw InputError{tr("the browser does not let this page use the clipboard")};
    }
}

std::string Display::page_address() const {
    return ask_page("address").value();
}

// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace parlor::app
