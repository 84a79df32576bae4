#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "app/players/maximum_player.hpp"

namespace parlor::app {

/// The Maximum level under English rules, behind version 2 of CheckerBoard's interface for engines.
/// Bad input throws an InputError.
class CheckerBoardEngine {
public:
    /// By column and row. A piece is 1 for White or 2 for Black, plus 4 for a man or 8 for a king.
    using Board = std::array<std::array<int, 8>, 8>;

    /// For the mover. A match between engines ends when one claims to know it.
    enum class Result : std::uint8_t { Draw, Win, Loss, Unknown };

    struct Turn {
        int color = 0;
        double seconds = 0;
        /// Flags and a clock, packed as CheckerBoard packs them.
        int info = 0;
        int more_info = 0;
        /// Is asked many times a second.
        std::function<bool()> must_play_now;
        /// Is called on another thread, with a line on the search so far.
        std::function<void(std::string_view)> show;
    };

    /// The folder need not hold any tables.
    explicit CheckerBoardEngine(std::filesystem::path tables_folder);

    /// Empty for a command that it does not know.
    [[nodiscard]] std::optional<std::string> answer(std::string_view command);

    /// Thinks, and makes its move on `board`.
    Result play(Board& board, const Turn& turn);

private:
    [[nodiscard]] std::optional<std::string> get(std::string_view option) const;
    /// False for an option that it does not have.
    bool set(std::string_view option, std::string_view value);
    [[nodiscard]] Decision think(const Match& match, const Turn& turn);

    std::filesystem::path tables_folder_;
    Resources resources_{.cores = 1};
    int book_ = 2;
    bool uses_tables_ = true;
    /// The moves since the last capture or move by a man, which tell of repetitions.
    std::optional<Match> history_;
    std::uint64_t seed_;
    MaximumPlayer player_;
};

}  // namespace parlor::app
