// GCC 12's library makes a path from a narrow string byte by byte, although it turns a path
// back into UTF-8. The linker is told to call this in place of the library's conversion.

#include <locale>

#include <windows.h>

namespace parlor::app {

using NarrowToWide = std::codecvt<wchar_t, char, std::mbstate_t>;

NarrowToWide::result decode_path(const NarrowToWide* facet, std::mbstate_t& state, const char* from,
                                 const char* from_end, const char*& from_next, wchar_t* to,
                                 const wchar_t* to_end,
                                 wchar_t*& to_next) asm("__wrap_" PARLOR_PATH_CONVERSION);

// The library gives it the whole string, and room for a character for each byte.
NarrowToWide::result decode_path(const NarrowToWide* /*facet*/, std::mbstate_t& /*state*/,
                                 const char* from, const char* from_end, const char*& from_next,
                                 wchar_t* to, const wchar_t* to_end, wchar_t*& to_next) {
    const int length = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                           static_cast<int>(to_end - to));
    from_next = from_end;
    to_next = to + length;
    return length > 0 ? NarrowToWide::ok : NarrowToWide::error;
}

}  // namespace parlor::app
