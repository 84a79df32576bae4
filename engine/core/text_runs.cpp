#include "engine/core/text_runs.hpp"

#include <algorithm>
#include <array>

#include "engine/core/charset.hpp"

namespace parlor {
namespace {

constexpr auto wide_encodings =
    std::to_array<std::string_view>({"UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"});
/// Names are too short for ICU to tell any more code pages apart than these.
constexpr auto code_pages =
    std::to_array<std::string_view>({"windows-1252", "windows-1251", "KOI8-R"});

/// ICU reads no more than this, and gives UTF-16 this confidence for any bytes at all.
constexpr std::size_t detector_sample_size = 8000;
constexpr int confidence_without_evidence = 10;
constexpr int confidence_of_mark = 100;

using charset::is_ascii;

/// In UTF-16 every other byte of ASCII is a zero, which other text has only singly or as padding.
bool holds_wide_text(std::string_view line) {
    int gaps = 0;
    for (auto at = line.find('\0'); at != std::string_view::npos && gaps < 3;
         at = line.find('\0', line.find_first_not_of('\0', at))) {
        ++gaps;
    }
    return gaps == 3;
}

/// Empty for a file of single bytes, whose code page is detected from its lines.
std::string encoding_at_start(std::string_view bytes, std::string_view named) {
    std::string name = named.empty() ? "" : charset::usual_name(named);
    const std::string_view start = bytes.substr(0, 256);
    if (name == "UTF-16" || name == "UTF-32") {
        const auto byte_orders = std::span{wide_encodings}.subspan(name == "UTF-16" ? 2 : 0, 2);
        return std::string{charset::detect(start, byte_orders).encoding};
    }
    if (!name.empty()) {
        return name;
    }
    const charset::Detection wide = charset::detect(start, wide_encodings);
    const int needed =
        holds_wide_text(start) ? confidence_without_evidence + 1 : confidence_of_mark;
    return wide.confidence >= needed ? std::string{wide.encoding} : "";
}

/// Adds the names and remarks that have a byte beyond ASCII. Moves and the names of tags would
/// drown them out.
void add_to_sample(std::string& sample, std::string_view line) {
    if (!line.empty() && sample.empty()) {
        sample = " ";
    }
    while (!line.empty() && sample.size() < detector_sample_size) {
        const std::string_view phrase = line.substr(0, line.find_first_of("\"{}[]0123456789"));
        const bool is_separator = phrase.size() == 1;
        if (!is_separator && !is_ascii(phrase)) {
            sample.append(phrase.substr(0, detector_sample_size)) += ' ';
        }
        line.remove_prefix(std::min(phrase.size() + 1, line.size()));
    }
}

/// Single bytes pair up into valid Chinese characters, but real ones never spell a dozen bytes of
/// ASCII words.
bool holds_narrow_text(std::string_view line) {
    int length = 0;
    bool has_space = false;
    for (const char c : line) {
        const bool is_space = c == ' ' || c == '\n' || c == '\r';
        length = is_space || (c > ' ' && c <= '~') ? length + 1 : 0;
        has_space = length > 0 && (has_space || is_space);
        if (length >= 12 && has_space) {
            return true;
        }
    }
    return false;
}

/// The length of the first line, without its end. `line_feed` is that character as it is encoded.
std::size_t line_length(std::string_view bytes, std::string_view line_feed) {
    const std::size_t unit = line_feed.size();
    if (unit == 1) {
        return static_cast<std::size_t>(
            std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; }) -
            bytes.begin());
    }
    const std::size_t code_byte = line_feed.find_first_not_of('\0');
    for (std::size_t at = 0; at + unit <= bytes.size(); at += unit) {
        const char code = bytes[at + code_byte];
        if ((code == '\n' || code == '\r') &&
            std::ranges::count(bytes.substr(at, unit), '\0') == std::ssize(line_feed) - 1) {
            return at;
        }
    }
    return bytes.size();
}

}  // namespace

TextRuns::TextRuns(std::string_view bytes, std::string_view encoding)
    : encoding_{encoding_at_start(bytes, encoding)} {
    const bool is_detected = encoding_.empty();
    if ((is_detected || encoding_ == charset::utf8) && !holds_wide_text(bytes) &&
        charset::is_utf8(bytes)) {
        encoding_ = charset::utf8;
        is_plain_utf8_ = true;
        add(bytes, Kind::Own);
        return;
    }
    const std::string line_feed = is_detected ? "\n" : charset::encoded("\n", encoding_);
    const std::size_t unit = line_feed.size();
    // An editor that does not know UTF-16 may end the file with a single byte.
    if (bytes.size() % unit == 1 && static_cast<unsigned char>(bytes.back()) < ' ' &&
        bytes.substr(bytes.size() - std::min(bytes.size(), unit + 1)).find('\0') !=
            std::string_view::npos) {
        bytes.remove_suffix(1);
    }
    std::string sample;
    while (!bytes.empty()) {
        const std::string_view line = bytes.substr(0, line_length(bytes, line_feed));
        Kind kind = Kind::Own;
        if (unit == 1 ? holds_wide_text(line) : holds_narrow_text(line)) {
            kind = Kind::Unreadable;
        } else if (is_detected && !is_ascii(line)) {
            kind = charset::is_utf8(line) ? Kind::Utf8 : Kind::Own;
            add_to_sample(sample, kind == Kind::Own ? line : "");
        }
        add(line, kind);
        add(bytes.substr(line.size(), unit), Kind::Own);
        bytes.remove_prefix(std::min(line.size() + unit, bytes.size()));
    }
    if (is_detected) {
        encoding_ = sample.empty() ? charset::utf8 : charset::detect(sample, code_pages).encoding;
    }
}

void TextRuns::add(std::string_view line, Kind kind) {
    if (!runs_.empty() && runs_.back().kind == kind) {
        runs_.back().bytes = {runs_.back().bytes.data(), line.data() + line.size()};
    } else if (!line.empty()) {
        runs_.push_back({line, kind});
    }
}

std::string_view TextRuns::encoding_of(const Run& run) const {
    return run.kind == Kind::Utf8 ? charset::utf8 : encoding_;
}

void TextRuns::append_decoded(std::string& text, const Run& run) const {
    if (run.kind == Kind::Unreadable) {
        text += charset::unreadable;
    } else if (is_plain_utf8_ || run.kind == Kind::Utf8) {
        text += run.bytes;
    } else {
        charset::append_decoded(text, run.bytes, encoding_);
    }
}

}  // namespace parlor
