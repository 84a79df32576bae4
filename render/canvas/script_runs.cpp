#include "render/canvas/script_runs.hpp"

#include <algorithm>

#include <unicode/ubidi.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>

namespace parlor::render {

std::vector<ScriptRun> script_runs(std::string_view line) {
    const auto text = icu::UnicodeString::fromUTF8(line);
    const icu::LocalUBiDiPointer bidi{ubidi_open()};
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi.getAlias(), text.getBuffer(), text.length(), UBIDI_LTR, nullptr, &status);
    const int count = ubidi_countRuns(bidi.getAlias(), &status);

    std::vector<ScriptRun> runs;
    for (int index = 0; index < count; ++index) {
        int first = 0;
        int length = 0;
        const bool is_reversed =
            ubidi_getVisualRun(bidi.getAlias(), index, &first, &length) == UBIDI_RTL;
        const std::ptrdiff_t earlier = std::ssize(runs);
        UScriptCode current = USCRIPT_INVALID_CODE;
        for (int at = first; at < first + length; at = text.moveIndex32(at, 1)) {
            const UScriptCode script = uscript_getScript(text.char32At(at), &status);
            // An accent or a joiner belongs to the letter before it.
            if (at == first || (script != current && script != USCRIPT_INHERITED)) {
                current = script;
                runs.push_back({{}, uscript_getShortName(script), is_reversed});
            }
            runs.back().characters += static_cast<char32_t>(text.char32At(at));
        }
        if (is_reversed) {
            std::reverse(runs.begin() + earlier, runs.end());
        }
    }
    return runs;
}

std::string to_utf8(std::u32string_view characters) {
    std::string text;
    return icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(characters.data()),
                                         static_cast<int>(characters.size()))
        .toUTF8String(text);
}

}  // namespace parlor::render
