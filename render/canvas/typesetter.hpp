#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <SDL_ttf.h>

#include "render/canvas/fonts.hpp"
#include "render/canvas/sdl.hpp"
#include "render/canvas/system_fonts.hpp"

namespace parlor::render {

/// Sets one line of text in the embedded typeface, and in the system's fonts where that lacks a
/// character.
class Typesetter {
public:
    /// The size in pixels, and the weight.
    using Face = std::pair<int, Weight>;

    [[nodiscard]] Fonts::Line set(const std::string& text, Face face);
    [[nodiscard]] int width(const std::string& text, Face face);

private:
    /// A part of a line that one font sets in one go.
    struct Part {
        std::string text;
        /// Empty for the embedded typeface.
        std::optional<FontFile> file{};
        const char* script = "Latn";
        bool is_right_to_left = false;
    };

    [[nodiscard]] std::vector<Part> parts_of(const std::string& text, Face face);
    [[nodiscard]] std::optional<FontFile> file_for(char32_t code, Face face);
    /// Valid until the next call.
    [[nodiscard]] TTF_Font* font_for(const Part& part, Face face);

    std::map<std::pair<Face, std::optional<FontFile>>, SdlPtr<TTF_Font, TTF_CloseFont>> fonts_;
    std::map<std::pair<char32_t, Weight>, std::optional<FontFile>> system_files_;
};

}  // namespace parlor::render
