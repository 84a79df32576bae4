#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace parlor {

/// Appends the lowest `length` bytes of a number, the most significant first.
inline void append_big_endian(std::string& bytes, std::uint64_t number, std::size_t length) {
    while (length-- > 0) {
        bytes += static_cast<char>(number >> (8 * length) & 0xFFU);
    }
}

[[nodiscard]] inline std::uint64_t read_big_endian(std::string_view bytes, std::size_t start,
                                                   std::size_t length) {
    std::uint64_t number = 0;
    for (const char byte : bytes.substr(start, length)) {
        number = number << 8U | static_cast<unsigned char>(byte);
    }
    return number;
}

}  // namespace parlor
