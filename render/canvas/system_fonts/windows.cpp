#include <cstdlib>

#include <SDL_ttf.h>
#include <fmt/format.h>

#include "render/canvas/sdl.hpp"
#include "render/canvas/system_fonts.hpp"

namespace parlor::render {

// These come with Windows 10, and between them have the living scripts.
std::optional<FontFile> system_font_with(char32_t code, bool is_bold) {
    const char* const windows = std::getenv("WINDIR");
    for (const char* const name :
         {is_bold ? "seguisb.ttf" : "segoeui.ttf", "msyh.ttc", "YuGothR.ttc", "malgun.ttf",
          "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf", "ebrima.ttf", "gadugi.ttf", "mmrtext.ttf",
          "himalaya.ttf", "seguisym.ttf"}) {
        FontFile file{fmt::format("{}\\Fonts\\{}", windows != nullptr ? windows : "", name)};
        const SdlPtr<TTF_Font, TTF_CloseFont> font{TTF_OpenFont(file.path.c_str(), 1)};
        if (font && TTF_GlyphIsProvided32(font.get(), code) != 0) {
            return file;
        }
    }
    return std::nullopt;
}

}  // namespace parlor::render
