// Every name that version 0.1 installs under engine/queen. Nothing may be taken out of this list.
#include "uses.hpp"

// The headers come in the order in which they include each other.
#include "engine/queen/cold.hpp"
namespace parlor::queen {
void use_cold() {
    function<std::int64_t(std::int64_t)>(&floor_times_phi);
    function<Cell(int)>(&cold_square);
    function<int(Cell)>(&pair_of);
    function<int(int)>(&last_pair_within);
    function<Cell(Cell)>(&mirrored);
    function<bool(Cell)>(&is_cold);
    function<std::optional<Cell>(Cell)>(&first_cold_from);
}
}  // namespace parlor::queen

#include "engine/queen/computer_player.hpp"
namespace parlor::queen {
void use_computer_player() {
    derived<ComputerPlayer, Player>();
    member<Decision(const Match&, const Request&)>(&ComputerPlayer::choose);
}
}  // namespace parlor::queen

#include "engine/queen/game.hpp"
namespace parlor::queen {
void use_game() {
    function<const Game&()>(&game);
    function<std::vector<PlayerKind>()>(&players);
}
}  // namespace parlor::queen

#include "engine/queen/position.hpp"
namespace parlor::queen {
void use_position() {
    constant<int>(min_size);
    constant<int>(max_shown_size);
    constant<int>(max_size);
    constant<Cell>(goal);
    fields<int, std::optional<Cell>, Seat>(&Position::size, &Position::queen, &Position::mover);
    member<bool() const>(&Position::is_over);
    member<bool(Cell) const>(&Position::allows);
    member<Position(Cell) const>(&Position::after);
    member<std::uint64_t() const>(&Position::target_count);
    member<Cell(std::uint64_t) const>(&Position::nth_target);
    member<bool(const Position&) const>(&Position::operator==);
    function<Move(Cell)>(&to_move);
    function<Cell(Move)>(&to_target);
}
}  // namespace parlor::queen

#include "engine/queen/notation.hpp"
namespace parlor::queen {
void use_notation() {
    function<std::string(Cell)>(&to_text);
    function<std::optional<std::string>(const Position&, Cell)>(&objection);
    function<Cell(const Position&, std::string_view)>(&read_target);
    function<std::string(const Position&)>(&to_text);
    function<Position(std::string_view, int)>(&read_position);
}
}  // namespace parlor::queen

#include "engine/queen/perfect_play.hpp"
namespace parlor::queen {
void use_perfect_play() {
    function<Proof(const Position&)>(&perfect_play);
    derived<WythoffSolver, Solver>();
    member<std::optional<Proof>(const State&, const Request&) const>(&WythoffSolver::solve);
}
}  // namespace parlor::queen

#include "engine/queen/state.hpp"
namespace parlor::queen {
void use_state() {
    derived<QueenState, State>();
    constructor<QueenState, const Position&>();
    member<const Position&() const>(&QueenState::position);
    member<std::vector<std::string>() const>(&QueenState::seat_names);
    member<Options() const>(&QueenState::options);
    member<Turn() const>(&QueenState::turn);
    member<std::optional<Outcome>() const>(&QueenState::outcome);
    member<std::vector<Move>() const>(&QueenState::legal_moves);
    member<std::uint64_t() const>(&QueenState::move_count);
    member<Move(std::uint64_t) const>(&QueenState::nth_move);
    member<bool(Move) const>(&QueenState::is_legal);
    member<StatePtr(Move) const>(&QueenState::after);
    member<std::string() const>(&QueenState::text);
    member<Diagram() const>(&QueenState::diagram);
    member<std::string(Move) const>(&QueenState::move_text);
    member<Move(std::string_view) const>(&QueenState::read_move);
    function<const Position&(const State&)>(&position_of);
}
}  // namespace parlor::queen
