#include "engine/checkers/tables/run_table.hpp"

#include <algorithm>
#include <array>

namespace parlor::checkers::endgame {
namespace {

std::uint32_t length_of(char code) {
    return run_of(code).length;
}

// The last byte has no two companions, and is not written.
constexpr std::size_t last_length_code = runs_by_code.size() - 1 - verdict_count;
constexpr std::uint32_t longest_length = runs_by_code[last_length_code].length;

/// For each length, the first of the three codes of the longest run that fits in it.
constexpr auto fitting_codes = [] {
    std::array<std::uint8_t, longest_length + 1> codes{};
    std::size_t code = 0;
    for (std::uint32_t length = 1; length < codes.size(); ++length) {
        code += runs_by_code[code + verdict_count].length <= length ? verdict_count : 0;
        codes[length] = static_cast<std::uint8_t>(code);
    }
    return codes;
}();

char longest_run(Verdict verdict, std::uint32_t most) {
    return static_cast<char>(fitting_codes[std::min(most, longest_length)] +
                             static_cast<int>(verdict));
}

}  // namespace

std::uint64_t length_of_runs(std::string_view runs) {
    std::uint64_t length = 0;
    for (const char code : runs) {
        length += length_of(code);
    }
    return length;
}

void RunWriter::add(Word needed, Word not_won, Word lost, std::size_t count) {
    needed &= ~Word{0} >> (word_bits - count);
    const std::array<Word, verdict_count> places{lost, not_won & ~lost, ~not_won};
    while (needed != 0) {
        const Word differing = needed & ~places[static_cast<std::size_t>(verdict_)];
        const Word first_differing = differing & (0 - differing);
        if (const Word continuing = needed & (first_differing - 1)) {
            needed_ = added_ + static_cast<std::uint32_t>(std::bit_width(continuing));
            needed ^= continuing;
        }
        if (differing != 0) {
            end_run(added_ + static_cast<std::uint32_t>(std::countr_zero(differing)));
            const Verdict unless_lost =
                (not_won & first_differing) != 0 ? Verdict::Draw : Verdict::Win;
            verdict_ = (lost & first_differing) != 0 ? Verdict::Loss : unless_lost;
        }
    }
    added_ += static_cast<std::uint32_t>(count);
}

void RunWriter::end_run(std::uint32_t limit) {
    while (coded_ < needed_) {
        runs_ += longest_run(verdict_, limit - coded_);
        coded_ += length_of(runs_.back());
    }
}

std::string RunWriter::finish() && {
    needed_ = added_;
    end_run(added_);
    return std::move(runs_);
}

std::optional<RunTable> RunTable::of(std::string runs, std::uint32_t size) {
    RunTable table;
    table.marks_.reserve(size / places_a_mark + 1);
    std::uint32_t start = 0;
    std::uint32_t next_mark = 0;
    for (std::uint32_t run = 0; run < runs.size(); ++run) {
        const std::uint32_t end = start + length_of(runs[run]);
        if (end > size) {
            return std::nullopt;
        }
        for (; next_mark < end; next_mark += places_a_mark) {
            table.marks_.push_back({run, start});
        }
        start = end;
    }
    table.runs_ = std::move(runs);
    return start == size ? std::optional{std::move(table)} : std::nullopt;
}

Verdict RunTable::at(std::uint32_t place) const {
    const Mark mark = marks_[place / places_a_mark];
    const char* run = &runs_[mark.run];
    for (std::uint32_t end = mark.start + length_of(*run); end <= place; end += length_of(*run)) {
        ++run;
    }
    return run_of(*run).verdict;
}

}  // namespace parlor::checkers::endgame
