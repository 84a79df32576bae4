#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/core/released_fields.hpp"

namespace parlor {

/// The endgame tables for one number of pieces.
struct TableSet {
    enum class Status : std::uint8_t { BuiltIn, Absent, Unfinished, Damaged, Ready };

    /// Roughly what it takes to build them.
    struct Cost {
        /// On one core. More cores divide it.
        std::chrono::seconds time{0};
        std::uint64_t memory_bytes = 0;
        std::uint64_t disk_bytes = 0;
    };

    int pieces = 0;
    Status status = Status::Absent;
    std::uint64_t positions = 0;
    /// What its files take now.
    std::uint64_t disk_bytes = 0;
    Cost cost{};
    /// A sentence for each damaged file.
    std::vector<std::string> faults{};
};

struct TableProgress {
    /// Of the whole build, from 0 to 1. It never falls.
    double fraction = 0;
    /// What is being worked on: "3 against 2".
    std::string stage{};
    /// Empty until the build has run long enough to tell.
    std::optional<std::chrono::seconds> time_left{};
};

template <>
struct ReleasedFields<TableProgress> {
    static auto of(auto& whole) { return std::tie(whole.fraction, whole.stage); }
};

struct TableBuildRequest {
    /// The smaller sets are built too.
    int pieces = 0;
    /// How many threads to use; 0 for one on each core.
    int jobs = 0;
    std::stop_token stop{};
    /// Called often, on the thread that called `build`. May be empty.
    std::function<void(const TableProgress&)> on_progress{};
};

/// Finds, checks and builds a game's endgame tables. Any thread may call it.
class TableKeeper {
public:
    /// `Glance` lists the folder, and knows only of damage that play has met. `Thorough` reads
    /// every file, which takes a while for the largest sets.
    enum class Look : std::uint8_t { Glance, Thorough };

    /// Given a sentence, on whichever thread first meets a damaged file.
    using DamageReport = std::function<void(const std::string&)>;

    virtual ~TableKeeper() = default;

    /// Where the tables are kept; empty for nowhere. Nothing is read until they are needed.
    virtual void use_folder(std::filesystem::path folder, DamageReport on_damage) = 0;
    [[nodiscard]] virtual std::filesystem::path folder() const = 0;

    /// Every set that there is or could be, smallest first.
    [[nodiscard]] virtual std::vector<TableSet> survey(Look look) const = 0;

    /// Builds what is missing or damaged, and puts it to use. False if it was stopped; the same
    /// request then goes on from the last finished stage. Throws InputError if it cannot write.
    virtual bool build(const TableBuildRequest& request) = 0;
};

// The names of version 0.1.
using TableOrder [[deprecated("use TableBuildRequest")]] = TableBuildRequest;

}  // namespace parlor
