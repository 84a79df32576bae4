#include "render/canvas/fonts.hpp"

#include <map>
#include <tuple>

#include <SDL_ttf.h>

#include "engine/core/encoding.hpp"
#include "engine/core/text.hpp"
#include "render/canvas/geometry.hpp"
#include "render/canvas/sdl.hpp"
#include "render/canvas/typesetter.hpp"

namespace parlor::render {
namespace {

/// No window is wide enough for more, and setting a megabyte of text would stall the loop.
constexpr std::size_t longest_text = 1000;

/// Nor would anyone read on past this in one paragraph.
constexpr std::size_t longest_paragraph = 12'000;

/// The length of the longest start of `text` that `fits`, in bytes.
template <typename Fits>
std::size_t fitting_length(std::string_view text, const Fits& fits) {
    std::size_t low = 0;
    for (std::size_t high = std::min(text.size(), longest_text); low < high;) {
        const std::size_t middle = (low + high + 1) / 2;
        if (fits(text.substr(0, character_start(text, middle)))) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return character_start(text, low);
}

}  // namespace

struct Fonts::Cache {
    using Face = Typesetter::Face;
    using Key = std::pair<Face, std::string>;

    static Face face_of(const TextStyle& style) {
        return {std::clamp(rounded(style.size), 1, 400), style.weight};
    }

    static Key key_of(std::string_view text, const TextStyle& style) {
        return {face_of(style), std::string{text.substr(0, character_start(text, longest_text))}};
    }

    /// Starting afresh now and then is simpler than tracking use, and costs one slower frame.
    template <typename Map>
    static void keep_below(Map& map, std::size_t limit) {
        if (map.size() >= limit) {
            map.clear();
        }
    }

    Typesetter typesetter;
    std::map<Key, Line> lines;
    std::map<Key, float> widths;
};

Fonts::Fonts() : cache_{std::make_unique<Cache>()} {
    if (TTF_Init() != 0) {
        throw SdlError{tr_later("cannot start SDL_ttf: {cause}")};
    }
}

Fonts::~Fonts() {
    cache_.reset();
    TTF_Quit();
}

const Fonts::Line& Fonts::line(std::string_view text, const TextStyle& style) {
    Cache::Key key = Cache::key_of(text, style);
    if (const auto found = cache_->lines.find(key); found != cache_->lines.end()) {
        return found->second;
    }
    Line line = cache_->typesetter.set(key.second, key.first);
    Cache::keep_below(cache_->lines, 2000);
    return cache_->lines.emplace(std::move(key), std::move(line)).first->second;
}

float Fonts::width(std::string_view text, const TextStyle& style) {
    Cache::Key key = Cache::key_of(text, style);
    if (const auto found = cache_->widths.find(key); found != cache_->widths.end()) {
        return found->second;
    }
    const int pixels = cache_->typesetter.width(key.second, key.first);
    Cache::keep_below(cache_->widths, 8000);
    return cache_->widths[std::move(key)] = real(pixels);
}

void Fonts::forget_text() {
    cache_->lines.clear();
    cache_->widths.clear();
}

std::string Fonts::shortened(std::string_view text, const TextStyle& style, float room) {
    if (width(text, style) <= room + 1) {
        return std::string{text};
    }
    if (on_text_shortened) {
        on_text_shortened(text);
    }
    const std::size_t kept = fitting_length(text, [&](std::string_view start) {
        return width(std::string{start} + "…", style) <= room;
    });
    return std::string{trimmed(text.substr(0, kept))} + "…";
}

std::vector<std::string> Fonts::wrapped(std::string_view text, const TextStyle& style, float room) {
    const auto fits = [&](std::string_view part) { return width(part, style) <= room; };
    std::vector<std::string> lines;
    const std::string_view kept = text.substr(0, character_start(text, longest_paragraph));
    for (std::string_view rest : split(kept, '\n')) {
        while (rest.size() > longest_text || !fits(rest)) {
            // A word that is too long for a line by itself, such as a path, is broken anywhere.
            const std::size_t most = fitting_length(rest, fits);
            const std::size_t space = rest.rfind(' ', most);
            const std::size_t end = space != std::string_view::npos && space > 0 ? space : most;
            if (end == 0) {
                break;
            }
            lines.emplace_back(rest.substr(0, end));
            rest = trimmed(rest.substr(end));
        }
        lines.emplace_back(rest);
    }
    if (kept.size() < text.size()) {
        lines.emplace_back("…");
    }
    return lines;
}

}  // namespace parlor::render
