#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/checkers/tables/bit_matrix.hpp"
#include "engine/core/solver.hpp"

// Verdicts in run-length code: each byte stands for one of three verdicts and one of 85 lengths.
namespace parlor::checkers::endgame {

struct Run {
    Verdict verdict;
    std::uint32_t length;
};

inline constexpr std::size_t verdict_count = 3;

/// By byte. Every length up to 32 has a code, and after that each is an eighth longer.
inline constexpr auto runs_by_code = [] {
    std::array<Run, 256> runs{};
    std::uint32_t length = 0;
    for (std::size_t code = 0; code < runs.size(); ++code) {
        if (code % verdict_count == 0) {
            length += length < 32 ? 1 : length / 8;
        }
        runs[code] = {static_cast<Verdict>(code % verdict_count), length};
    }
    return runs;
}();

[[nodiscard]] constexpr Run run_of(char code) {
    return runs_by_code[static_cast<unsigned char>(code)];
}

/// How many places they cover.
[[nodiscard]] std::uint64_t length_of_runs(std::string_view runs);

/// Codes a sequence in which many places may take any verdict, and gives those to the nearest run.
class RunWriter {
public:
    /// The next `count` places, at most 64, the first lowest. A place in `needed` is lost if it is
    /// in `lost`, and else drawn if it is in `not_won`.
    void add(Word needed, Word not_won, Word lost, std::size_t count);
    [[nodiscard]] std::string finish() &&;

private:
    /// Ends the present run between its last needed place and `limit`.
    void end_run(std::uint32_t limit);

    std::string runs_;
    Verdict verdict_ = Verdict::Draw;
    /// Counts of places: coded so far, up to the last needed one, and added so far.
    std::uint32_t coded_ = 0;
    std::uint32_t needed_ = 0;
    std::uint32_t added_ = 0;
};

/// Reads that code at any place, without unpacking it.
class RunTable {
public:
    /// Empty unless the runs cover exactly `size` places.
    [[nodiscard]] static std::optional<RunTable> of(std::string runs, std::uint32_t size);

    [[nodiscard]] Verdict at(std::uint32_t place) const;
    [[nodiscard]] std::size_t bytes() const { return runs_.size() + marks_.size() * sizeof(Mark); }

private:
    /// A run, and the place where it starts.
    struct Mark {
        std::uint32_t run;
        std::uint32_t start;
    };
    static constexpr std::uint32_t places_a_mark = 1024;

    std::string runs_;
    /// The run that covers each multiple of `places_a_mark`.
    std::vector<Mark> marks_;
};

}  // namespace parlor::checkers::endgame
