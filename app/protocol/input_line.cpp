#include "app/protocol/input_line.hpp"

#include <istream>
#include <string_view>

namespace parlor::app {

std::optional<InputLine> InputLine::read(std::istream& input) {
    constexpr std::size_t longest = 1U << 20U;
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr int end = std::char_traits<char>::eof();
    // The stream itself would flush the output that is tied to it, which another thread writes.
    std::streambuf& buffer = *input.rdbuf();
    if (buffer.sgetc() == end) {
        return std::nullopt;
    }
    InputLine line;
    for (int c = buffer.sbumpc(); c != end && c != '\n'; c = buffer.sbumpc()) {
        line.is_too_long = line.text.size() == longest;
        if (!line.is_too_long) {
            line.text += static_cast<char>(c);
        }
    }
    if (line.text.starts_with(byte_order_mark)) {
        line.text.erase(0, byte_order_mark.size());
    }
    return line;
}

}  // namespace parlor::app
