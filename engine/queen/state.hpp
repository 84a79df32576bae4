#pragma once

#include "engine/core/state.hpp"
#include "engine/queen/position.hpp"

namespace parlor::queen {

/// A Position behind the interface that all games share.
class QueenState final : public State {
public:
    explicit QueenState(const Position& position) : position_{position} {}

    [[nodiscard]] const Position& position() const { return position_; }

    [[nodiscard]] std::vector<std::string> seat_names() const override;
    [[nodiscard]] std::string seat_label(Seat seat) const override;
    [[nodiscard]] Options options() const override;
    [[nodiscard]] Turn turn() const override;
    [[nodiscard]] std::optional<Outcome> outcome() const override;
    [[nodiscard]] std::optional<Seat> final_winner() const override;
    [[nodiscard]] std::vector<Move> legal_moves() const override;
    [[nodiscard]] std::uint64_t move_count() const override;
    [[nodiscard]] Move nth_move(std::uint64_t index) const override;
    [[nodiscard]] bool is_legal(Move move) const override;
    [[nodiscard]] StatePtr after(Move move) const override;
    [[nodiscard]] std::string text() const override;
    [[nodiscard]] Diagram diagram() const override;
    [[nodiscard]] std::string move_text(Move move) const override;
    [[nodiscard]] Move read_move(std::string_view text) const override;

private:
    Position position_;
};

[[nodiscard]] inline const Position& position_of(const State& state) {
    return state_as<QueenState>(state).position();
}

}  // namespace parlor::queen
