#include "render/canvas/typesetter.hpp"

#include <algorithm>

#include "assets/embedded.hpp"
#include "render/canvas/geometry.hpp"
#include "render/canvas/script_runs.hpp"

namespace parlor::render {
namespace {

void copy_coverage(const SDL_Surface& surface, Image& image, int left, int top) {
    for (int y = 0; y < surface.h; ++y) {
        const auto* const source = static_cast<const std::uint32_t*>(surface.pixels) +
                                   std::ptrdiff_t{y} * surface.pitch / 4;
        std::transform(source, source + surface.w, image.row(top + y) + left,
                       [](std::uint32_t pixel) { return (pixel >> 24U) * 0x01010101U; });
    }
}

}  // namespace

TTF_Font* Typesetter::font_for(const Part& part, Face face) {
    constexpr std::size_t most_fonts = 32;
    auto found = fonts_.find({face, part.file});
    if (found == fonts_.end()) {
        SdlPtr<TTF_Font, TTF_CloseFont> opened{
            part.file ? TTF_OpenFontIndex(part.file->path.c_str(), face.first, part.file->index)
                      : nullptr};
        if (!opened) {
            const std::string_view bytes =
                embedded_file(face.second == Weight::Bold ? "fonts/Inter-SemiBold.otf"
                                                          : "fonts/Inter-Regular.otf");
            opened.reset(TTF_OpenFontRW(
                SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, face.first));
        }
        if (!opened) {
            throw SdlError{tr_later("cannot open the font: {cause}")};
        }
        TTF_SetFontHinting(opened.get(), TTF_HINTING_LIGHT_SUBPIXEL);
        if (fonts_.size() >= most_fonts) {
            fonts_.clear();
        }
        found = fonts_.emplace(std::pair{face, part.file}, std::move(opened)).first;
    }
    TTF_Font* const font = found->second.get();
    TTF_SetFontDirection(font, part.is_right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, part.script);
    return font;
}

std::optional<FontFile> Typesetter::file_for(char32_t code, Face face) {
    if (code < U'\u0080' || TTF_GlyphIsProvided32(font_for({}, face), code) != 0) {
        return std::nullopt;
    }
    const auto [found, is_new] = system_files_.try_emplace({code, face.second});
    if (is_new) {
        found->second = system_font_with(code, face.second == Weight::Bold);
    }
    return found->second;
}

std::vector<Typesetter::Part> Typesetter::parts_of(const std::string& text, Face face) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        return {{text}};
    }
    std::vector<Part> parts;
    for (const ScriptRun& run : script_runs(text)) {
        const std::ptrdiff_t earlier = std::ssize(parts);
        for (const char32_t code : run.characters) {
            // A system font goes on for as long as it can, so that its letters are joined.
            const bool goes_on = std::ssize(parts) > earlier && parts.back().file &&
                                 TTF_GlyphIsProvided32(font_for(parts.back(), face), code) != 0;
            const auto file = goes_on ? parts.back().file : file_for(code, face);
            if (std::ssize(parts) == earlier || parts.back().file != file) {
                parts.push_back({"", file, run.script, run.is_right_to_left});
            }
            parts.back().text += to_utf8({&code, 1});
        }
        if (run.is_right_to_left) {
            std::reverse(parts.begin() + earlier, parts.end());
        }
    }
    const auto is_plain = [](const Part& part) { return !part.file && !part.is_right_to_left; };
    return std::ranges::all_of(parts, is_plain) ? std::vector<Part>{{text}} : parts;
}

int Typesetter::width(const std::string& text, Face face) {
    int total = 0;
    for (const Part& part : parts_of(text, face)) {
        int pixels = 0;
        TTF_SizeUTF8(font_for(part, face), part.text.c_str(), &pixels, nullptr);
        total += pixels;
    }
    return total;
}

Fonts::Line Typesetter::set(const std::string& text, Face face) {
    std::vector<std::pair<SurfacePtr, int>> surfaces;
    int width = 0;
    int above = 0;
    int below = 0;
    for (const Part& part : parts_of(text, face)) {
        TTF_Font* const font = font_for(part, face);
        // There is no surface for text with no width.
        if (SurfacePtr surface{
                TTF_RenderUTF8_Blended(font, part.text.c_str(), {255, 255, 255, 255})}) {
            const int ascent = TTF_FontAscent(font);
            width += surface->w;
            above = std::max(above, ascent);
            below = std::max(below, surface->h - ascent);
            surfaces.emplace_back(std::move(surface), ascent);
        }
    }
    constexpr float capital_height = 0.727F;
    Fonts::Line line{Image{width, above + below},
                     real(above) - real(face.first) * capital_height / 2};
    int left = 0;
    for (const auto& [surface, ascent] : surfaces) {
        copy_coverage(*surface, line.image, left, above - ascent);
        left += surface->w;
    }
    return line;
}

}  // namespace parlor::render
