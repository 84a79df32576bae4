#include <memory>

#include <fontconfig/fontconfig.h>

#include "render/canvas/system_fonts.hpp"

namespace parlor::render {

std::optional<FontFile> system_font_with(char32_t code, bool is_bold) {
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config{
        FcInitLoadConfigAndFonts(), FcConfigDestroy};
    const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> wanted{FcCharSetCreate(),
                                                                         FcCharSetDestroy};
    FcCharSetAddChar(wanted.get(), code);
    const Pattern pattern{FcPatternCreate(), FcPatternDestroy};
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcPatternAddBool(pattern.get(), FC_SCALABLE, FcTrue);
    // Text is drawn in one colour.
    FcPatternAddBool(pattern.get(), FC_COLOR, FcFalse);
    FcPatternAddInteger(pattern.get(), FC_WEIGHT, is_bold ? FC_WEIGHT_DEMIBOLD : FC_WEIGHT_REGULAR);
    FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());

    FcResult result = FcResultNoMatch;
    const Pattern match{FcFontMatch(config.get(), pattern.get(), &result), FcPatternDestroy};
    FcCharSet* characters = nullptr;
    FcChar8* path = nullptr;
    int index = 0;
    if (!match || FcPatternGetCharSet(match.get(), FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcCharSetHasChar(characters, code) == FcFalse ||
        FcPatternGetString(match.get(), FC_FILE, 0, &path) != FcResultMatch) {
        return std::nullopt;
    }
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
    return FontFile{reinterpret_cast<const char*>(path), index};
}

}  // namespace parlor::render
