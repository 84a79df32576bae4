#include "render/canvas/system_fonts.hpp"

namespace parlor::render {

// A page cannot read the system's fonts.
std::optional<FontFile> system_font_with(char32_t /*code*/, bool /*is_bold*/) {
    return std::nullopt;
}

}  // namespace parlor::render
