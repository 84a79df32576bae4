#include "engine/core/text_file.hpp"

#include <algorithm>

#include "engine/core/charset.hpp"
#include "engine/core/text_runs.hpp"
#include "engine/core/translation.hpp"

namespace parlor {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

std::size_t mark_length(std::string_view text) {
    return text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
}

/// Whether this is a CR that only leads up to an LF. A file converted to CRLF twice has CR CR LF.
bool is_spare_return(std::string_view text, std::size_t at) {
    return text[at] == '\r' &&
           (text.substr(at + 1).starts_with('\n') || text.substr(at + 1).starts_with("\r\n"));
}

void normalise(std::string& text) {
    // Old programs pad a file with zeros, or end it with Ctrl+Z.
    text.erase(text.find_last_not_of(std::string_view{"\0\x1A", 2}) + 1);
    text.erase(0, mark_length(text));
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t next = kept; next < text.size();) {
        if (!is_spare_return(text, next)) {
            text[kept++] = '\n';
        }
        const std::size_t end = std::min(text.find('\r', next + 1), text.size());
        const std::size_t length = end - next - 1;
        std::string::traits_type::move(text.data() + kept, text.data() + next + 1, length);
        kept += length;
        next = end;
    }
    text.resize(kept);
}

/// Where an offset in the normalised text lies in the text as it was.
std::size_t offset_before_normalising(std::string_view text, std::size_t offset) {
    std::size_t at = mark_length(text);
    for (; offset > 0; ++at) {
        offset -= is_spare_return(text, at) ? 0U : 1U;
    }
    return at;
}

/// The first line end after `at`, or else the first of all.
std::string_view line_end_near(std::string_view text, std::size_t at) {
    at = text.find_first_of("\r\n", at);
    at = at != std::string_view::npos ? at : text.find_first_of("\r\n");
    if (at == std::string_view::npos) {
        return "\n";
    }
    std::size_t last = at;
    while (is_spare_return(text, last)) {
        ++last;
    }
    return text.substr(at, last + 1 - at);
}

void require_plain_text(std::string_view text) {
    // Text may have a stray control code, but an eighth of random bytes are such codes.
    const std::string_view sample = text.substr(0, 1024);
    const auto is_control_code = [](char c) {
        return static_cast<unsigned char>(c) < ' ' && (c < '\t' || c > '\r');
    };
    if (20 * std::ranges::count_if(sample, is_control_code) > std::ssize(sample)) {
        throw InputError{tr("it is not text")};
    }
}

std::string all_decoded(const TextRuns& runs, std::size_t size) {
    if (!runs.runs().empty() && runs.runs().front().kind == TextRuns::Kind::Unreadable) {
        throw InputError{tr("it is not text")};
    }
    std::string text;
    text.reserve(size + size / 8);
    for (const TextRuns::Run& run : runs.runs()) {
        runs.append_decoded(text, run);
    }
    return text;
}

/// The bytes that were decoded to the text from `begin` to `end`, and their encoding.
struct Source {
    const char* begin = nullptr;
    const char* end = nullptr;
    std::string_view encoding;
};

Source source_of(const TextRuns& runs, std::size_t begin, std::size_t end) {
    Source source{.encoding = runs.encoding()};
    std::size_t passed = 0;
    for (const TextRuns::Run& run : runs.runs()) {
        std::string text;
        runs.append_decoded(text, run);
        const auto byte_at = [&](std::size_t offset) {
            if (offset - passed == text.size()) {
                return run.bytes.data() + run.bytes.size();
            }
            const std::string_view before = std::string_view{text}.substr(0, offset - passed);
            return run.bytes.data() +
                   std::min(charset::encoded(before, runs.encoding_of(run)).size(),
                            run.bytes.size());
        };
        if (source.begin == nullptr && begin <= passed + text.size()) {
            source.begin = byte_at(begin);
        }
        if (source.begin != nullptr && begin < end && run.kind == TextRuns::Kind::Utf8) {
            source.encoding = charset::utf8;
        }
        if (end <= passed + text.size()) {
            source.end = byte_at(end);
            break;
        }
        passed += text.size();
    }
    return source;
}

}  // namespace

DecodedText decode(std::string bytes, std::string_view encoding) {
    if (bytes.starts_with("{\\rtf") || bytes.starts_with("PK\3\4") || bytes.starts_with("%PDF-") ||
        bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw InputError{tr("it is a formatted document or an archive; save it as plain text")};
    }
    const TextRuns runs{bytes, encoding};
    DecodedText decoded{runs.is_plain_utf8() ? std::move(bytes) : all_decoded(runs, bytes.size()),
                        runs.encoding()};
    normalise(decoded.text);
    require_plain_text(decoded.text);
    return decoded;
}

std::string spliced(std::string_view bytes, const TextEdit& edit, std::string_view encoding) {
    const TextRuns runs{bytes, encoding};
    std::string text = all_decoded(runs, bytes.size());
    const std::size_t begin = offset_before_normalising(text, edit.begin);
    const std::string_view line_end = line_end_near(text, begin);
    std::string inserted;
    for (const char& c : edit.text) {
        inserted += c == '\n' ? line_end : std::string_view{&c, 1};
    }

    std::string changed;
    try {
        const Source old = runs.runs().empty()
                               ? Source{bytes.data(), bytes.data(), runs.encoding()}
                               : source_of(runs, begin, offset_before_normalising(text, edit.end));
        changed.append(bytes.data(), old.begin)
            .append(charset::encoded(inserted, old.encoding))
            .append(old.end, bytes.data() + bytes.size());
    } catch (const InputError& error) {
        throw UnfitTextError{std::string{error.what()}};
    }
    // New text might lead the detector to another encoding, or follow a part that cannot be read.
    normalise(text);
    text.replace(edit.begin, edit.end - edit.begin, edit.text);
    if (decode(changed, encoding).text != text) {
        throw UnfitTextError{tr("the new text would not read back in its encoding, {encoding}",
                                {{"encoding", runs.encoding()}})};
    }
    return changed;
}

}  // namespace parlor
