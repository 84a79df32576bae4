#pragma once

#include <memory>

#include "engine/search/analyst.hpp"

namespace parlor {

/// Analyses any game by asking a computer player what it thinks after each move. A player tells
/// only the mover's chance, so this suits games for two.
class PlayerAnalyst final : public Analyst {
public:
    explicit PlayerAnalyst(std::unique_ptr<Player> player) : player_{std::move(player)} {}

    void deepen(const Match& match, std::size_t count, const std::stop_token& stop,
                const Report& report) override;
    [[nodiscard]] std::string score_text(const Decision& line) const override;
    [[nodiscard]] Comparison compare(const Match& match, Move move, Effort effort,
                                     const std::stop_token& stop) override;

private:
    /// What `move` is worth to the seat whose turn it is, whoever is to move after it.
    [[nodiscard]] Decision judge(const Match& match, Move move, const Request& request);
    [[nodiscard]] Chances before_roll(const Match& match, Request request);
    /// The moves with their worth, the best first. Of equal moves, the earlier stays first.
    [[nodiscard]] std::vector<Decision> ranked(const Match& match, const std::vector<Move>& moves,
                                               const Request& request);

    std::unique_ptr<Player> player_;
};

}  // namespace parlor
