#pragma once

#include <memory>

#include "engine/search/analyst.hpp"

namespace parlor {

/// Analyses any game by asking a computer player what it thinks after each move. A player tells
/// only the mover's chance, so this suits games for two.
class PlayerAnalyst final : public Analyst {
public:
    /// What a game can put into words, which its player cannot. Either may be null.
    struct Reasons {
        std::string (*of_fault)(const State& state, const Comparison& comparison);
        std::string (*of_hint)(const State& state, const Decision& line);
    };

    explicit PlayerAnalyst(std::unique_ptr<Player> player, Reasons reasons = {})
        : player_{std::move(player)}, reasons_{reasons} {}

    void deepen(const Match& match, std::size_t count, const std::stop_token& stop,
                const Report& report) override;
    [[nodiscard]] std::string score_text(const Decision& line) const override;
    [[nodiscard]] Comparison compare(const Match& match, Move move, Effort effort,
                                     const std::stop_token& stop) override;
    [[nodiscard]] std::string explain(const Match& match, const Comparison& comparison,
                                      const std::stop_token& stop) override;
    [[nodiscard]] std::string justify(const Match& match, std::span<const Move> line,
                                      const std::stop_token& stop) override;

private:
    /// What `move` is worth to the seat whose turn it is, whoever is to move after it.
    [[nodiscard]] Decision judge(const Match& match, Move move, const Request& request);
    [[nodiscard]] Chances before_roll(const Match& match, Request request);
    /// The moves with their worth, the best first. Of equal moves, the earlier stays first.
    [[nodiscard]] std::vector<Decision> ranked(const Match& match, const std::vector<Move>& moves,
                                               const Request& request);

    std::unique_ptr<Player> player_;
    Reasons reasons_;
};

}  // namespace parlor
