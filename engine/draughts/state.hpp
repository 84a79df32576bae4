#pragma once

#include "engine/core/state.hpp"
#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// A Position behind the interface that all games share.
class CheckersState final : public State {
public:
    explicit CheckersState(const Position& position) : position_{position} {}

    [[nodiscard]] const Position& position() const { return position_; }

    [[nodiscard]] std::vector<std::string> seat_names() const override;
    [[nodiscard]] Options options() const override { return position_.variant.options(); }
    [[nodiscard]] Turn turn() const override;
    [[nodiscard]] std::optional<Outcome> outcome() const override;
    [[nodiscard]] std::optional<Seat> final_winner() const override;
    [[nodiscard]] std::vector<Move> legal_moves() const override;
    [[nodiscard]] StatePtr after(Move move) const override;
    [[nodiscard]] bool is_reversible(Move move) const override;
    [[nodiscard]] const DrawRules* draw_rules() const override;
    [[nodiscard]] std::vector<EndingLimit> ending_limits() const override;
    [[nodiscard]] std::string text() const override;
    [[nodiscard]] Diagram diagram() const override;
    [[nodiscard]] std::string move_text(Move move) const override;
    [[nodiscard]] Move read_move(std::string_view text) const override;
    [[nodiscard]] std::uint64_t perft(int depth, const std::stop_token& stop) const override;

private:
    Position position_;
};

[[nodiscard]] inline const Position& position_of(const State& state) {
    return state_as<CheckersState>(state).position();
}

}  // namespace parlor::checkers
