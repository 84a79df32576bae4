#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// A file's bytes, cut at line ends into the runs that are each decoded in one way.
class TextRuns {
public:
    enum class Kind : std::uint8_t {
        /// In the file's encoding.
        Own,
        Utf8,
        /// UTF-16 in a file of single bytes, or the reverse.
        Unreadable,
    };

    struct Run {
        std::string_view bytes;
        Kind kind;
    };

    /// See `decode` for what an empty `encoding` means.
    TextRuns(std::string_view bytes, std::string_view encoding);

    [[nodiscard]] const std::string& encoding() const { return encoding_; }
    [[nodiscard]] std::string_view encoding_of(const Run& run) const;
    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
    /// Whether the bytes need no conversion.
    [[nodiscard]] bool is_plain_utf8() const { return is_plain_utf8_; }

    /// As UTF-8, with any byte-order mark and the line ends that it has.
    void append_decoded(std::string& text, const Run& run) const;

private:
    void add(std::string_view line, Kind kind);

    std::string encoding_;
    std::vector<Run> runs_;
    bool is_plain_utf8_ = false;
};

}  // namespace parlor
