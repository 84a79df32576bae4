// Every name that version 0.1 installs under engine/sequencium. Nothing may be taken out of this
// list.
#include "uses.hpp"

// The headers come in the order in which they include each other.
#include "engine/sequencium/cell_set.hpp"
namespace parlor::sequencium {
void use_cell_set() {
    same<Index, std::size_t>();
    constructor<CellSet<1>>();
    constant<std::size_t>(CellSet<1>::word_bits);
    constant<std::size_t>(CellSet<1>::capacity);
    function<CellSet<1>(Index)>(&CellSet<1>::of);
    member<bool() const>(&CellSet<1>::empty);
    member<bool(Index) const>(&CellSet<1>::contains);
    member<int() const>(&CellSet<1>::size);
    member<Index() const>(&CellSet<1>::first);
    member<const std::array<std::uint64_t, 1>&() const>(&CellSet<1>::words);
    member<CellSet<1>(std::size_t) const>(&CellSet<1>::operator<<);
    member<CellSet<1>(std::size_t) const>(&CellSet<1>::operator>>);
    member<CellSet<1>(CellSet<1>) const>(&CellSet<1>::operator|);
    member<CellSet<1>(CellSet<1>) const>(&CellSet<1>::operator&);
    member<CellSet<1>(CellSet<1>) const>(&CellSet<1>::operator-);
    member<CellSet<1>&(CellSet<1>)>(&CellSet<1>::operator|=);
    member<CellSet<1>&(CellSet<1>)>(&CellSet<1>::operator-=);
    member<bool(const CellSet<1>&) const>(&CellSet<1>::operator==);
    member<CellSet<1>() const>(&CellSet<1>::begin);
    member<CellSet<1>() const>(&CellSet<1>::end);
    member<Index() const>(&CellSet<1>::operator*);
    member<CellSet<1>&()>(&CellSet<1>::operator++);
    same<LargeSet, CellSet<3>>();
    same<SmallSet, CellSet<1>>();
}
}  // namespace parlor::sequencium

#include "engine/sequencium/lattice.hpp"
namespace parlor::sequencium {
void use_lattice() {
    constant<int>(min_side);
    constant<int>(max_side);
    constructor<Lattice<SmallSet>, Extent>();
    member<Extent() const>(&Lattice<SmallSet>::extent);
    member<SmallSet() const>(&Lattice<SmallSet>::all);
    member<Index(Cell) const>(&Lattice<SmallSet>::index);
    member<Cell(Index) const>(&Lattice<SmallSet>::cell);
    member<SmallSet(SmallSet) const>(&Lattice<SmallSet>::around);
    member<SmallSet(Index) const>(&Lattice<SmallSet>::around);
    member<SmallSet(SmallSet, SmallSet) const>(&Lattice<SmallSet>::flood);
}
}  // namespace parlor::sequencium

#include "engine/sequencium/position.hpp"
namespace parlor::sequencium {
void use_position() {
    constant<Seat>(red);
    constant<Seat>(blue);
    constant<std::array<Seat, 2>>(sides);
    member<std::array<int, 2>>(&BySide<int>::values);
    member<int&(Seat)>(&BySide<int>::operator[]);
    member<const int&(Seat) const>(&BySide<int>::operator[]);
    enumerators(Turns::Single, Turns::Double);
    fields<Cell, int>(&Entry::cell, &Entry::value);
    member<bool(const Entry&) const>(&Entry::operator==);
    function<Move(Entry)>(&to_move);
    function<Entry(Move)>(&to_entry);
    constructor<BasicPosition<SmallSet>, Extent, Turns>();
    constructor<BasicPosition<SmallSet>, const Position&>();
    member<const Lattice<SmallSet>&() const>(&BasicPosition<SmallSet>::lattice);
    member<Turns() const>(&BasicPosition<SmallSet>::turns);
    member<Seat() const>(&BasicPosition<SmallSet>::mover);
    member<int() const>(&BasicPosition<SmallSet>::moves_left);
    member<bool() const>(&BasicPosition<SmallSet>::is_over);
    member<Cell(Seat) const>(&BasicPosition<SmallSet>::corner);
    member<SmallSet(Seat) const>(&BasicPosition<SmallSet>::cells);
    member<SmallSet() const>(&BasicPosition<SmallSet>::empty_cells);
    member<SmallSet(Seat) const>(&BasicPosition<SmallSet>::frontier);
    member<int(Index) const>(&BasicPosition<SmallSet>::value);
    member<int(Seat) const>(&BasicPosition<SmallSet>::highest);
    member<int(Seat, Index) const>(&BasicPosition<SmallSet>::offer);
    member<SmallSet(Seat, Index, int) const>(&BasicPosition<SmallSet>::parents);
    member<bool(Entry) const>(&BasicPosition<SmallSet>::allows);
    member<Entry(Index) const>(&BasicPosition<SmallSet>::best_entry);
    member<void(Index, int)>(&BasicPosition<SmallSet>::play);
    member<void(Entry)>(&BasicPosition<SmallSet>::play);
    member<void(Seat, Index, int)>(&BasicPosition<SmallSet>::write);
    member<void(Seat, int)>(&BasicPosition<SmallSet>::give_turn);
    same<Position, BasicPosition<LargeSet>>();
    with_fastest_form(value<const Position&>(), [](const auto&) {});
}
}  // namespace parlor::sequencium

#include "engine/sequencium/chain_finder.hpp"
namespace parlor::sequencium {
void use_chain_finder() {
    fields<int, Index>(&ChainFinder<SmallSet>::Chain::top, &ChainFinder<SmallSet>::Chain::first);
    constructor<ChainFinder<SmallSet>, const Lattice<SmallSet>&, std::uint64_t, Budget&>();
    member<ChainFinder<SmallSet>::Chain(const BasicPosition<SmallSet>&, Seat, SmallSet, int)>(
        &ChainFinder<SmallSet>::best);
}
}  // namespace parlor::sequencium

#include "engine/sequencium/computer_player.hpp"
namespace parlor::sequencium {
void use_computer_player() {
    derived<ComputerPlayer, Player>();
    member<Decision(const Match&, const Request&)>(&ComputerPlayer::choose);
}
}  // namespace parlor::sequencium

#include "engine/sequencium/contest.hpp"
namespace parlor::sequencium {
void use_contest() {
    function<SmallSet(const BasicPosition<SmallSet>&, Seat)>(&reach);
    constructor<Contest<SmallSet>, const BasicPosition<SmallSet>&, ChainFinder<SmallSet>&>();
    member<const BasicPosition<SmallSet>&() const>(&Contest<SmallSet>::position);
    member<Seat() const>(&Contest<SmallSet>::mover);
    member<SmallSet() const>(&Contest<SmallSet>::disputed);
    member<int(Seat) const>(&Contest<SmallSet>::secured);
    member<BySide<int>() const>(&Contest<SmallSet>::ceilings);
    member<int(Seat, SmallSet) const>(&Contest<SmallSet>::top_offer);
    member<SmallSet() const>(&Contest<SmallSet>::choices);
    member<Contest<SmallSet>(Index, ChainFinder<SmallSet>&) const>(&Contest<SmallSet>::after);
    member<void()>(&Contest<SmallSet>::forget_margin);
    member<std::uint64_t() const>(&Contest<SmallSet>::hash);
}
}  // namespace parlor::sequencium

#include "engine/sequencium/score.hpp"
namespace parlor::sequencium {
void use_score() {
    constant<int>(point);
    constant<int>(certainty);
    constant<int>(infinite_score);
    function<int(int)>(&certain_score);
    function<bool(int)>(&is_certain);
    function<int(int)>(&lead_of);
    function<double(int, int)>(&win_chance_of);
}
}  // namespace parlor::sequencium

#include "engine/sequencium/evaluation.hpp"
namespace parlor::sequencium {
void use_evaluation() {
    constant<int>(weight::territory);
    constant<int>(weight::territory_beside_chain);
    constant<int>(weight::cell_to_invade);
    constant<int>(weight::cell_beside_head);
    constant<int>(weight::head);
    constant<int>(weight::most_heads);
    constant<int>(weight::head_in_reach_of_rival);
    constant<int>(weight::fallback);
    function<BySide<SmallSet>(const Contest<SmallSet>&)>(&territories);
    function<int(const Contest<SmallSet>&, Seat, const BySide<SmallSet>&)>(&hope);
    function<int(const Contest<SmallSet>&, Seat, const BySide<SmallSet>&)>(&prospect);
    function<int(const Contest<SmallSet>&)>(&evaluate);
}
}  // namespace parlor::sequencium

#include "engine/sequencium/game.hpp"
namespace parlor::sequencium {
void use_game() {
    function<const Game&()>(&game);
    function<std::vector<PlayerKind>()>(&players);
}
}  // namespace parlor::sequencium

#include "engine/sequencium/search.hpp"
namespace parlor::sequencium {
void use_search() {
    constant<int>(full_depth);
    same<Search<SmallSet>::Report, std::function<void(const Decision&)>>();
    constructor<Search<SmallSet>, const BasicPosition<SmallSet>&, std::uint64_t,
                TranspositionTable&, Budget&>();
    member<Decision(int, std::uint64_t, const Search<SmallSet>::Report&)>(
        &Search<SmallSet>::deepen);
    member<int(Index, int)>(&Search<SmallSet>::score_of);
    member<std::optional<Proof>()>(&Search<SmallSet>::prove);
}
}  // namespace parlor::sequencium

#include "engine/sequencium/levels.hpp"
namespace parlor::sequencium {
void use_levels() {
    fields<int, std::uint64_t, int>(&Skill::depth, &Skill::nodes, &Skill::vagueness);
    member<bool() const>(&Skill::is_learner);
    function<Skill(int)>(&skill_at);
}
}  // namespace parlor::sequencium

#include "engine/sequencium/mirror_player.hpp"
namespace parlor::sequencium {
void use_mirror_player() {
    derived<MirrorPlayer, Player>();
    member<Decision(const Match&, const Request&)>(&MirrorPlayer::choose);
}
}  // namespace parlor::sequencium

#include "engine/sequencium/prover.hpp"
namespace parlor::sequencium {
void use_prover() {
    derived<Prover, Solver>();
    member<std::optional<Proof>(const State&, const Request&) const>(&Prover::solve);
}
}  // namespace parlor::sequencium

#include "engine/sequencium/state.hpp"
namespace parlor::sequencium {
void use_state() {
    derived<SequenciumState, State>();
    constructor<SequenciumState, const Position&>();
    member<const Position&() const>(&SequenciumState::position);
    member<std::vector<std::string>() const>(&SequenciumState::seat_names);
    member<Options() const>(&SequenciumState::options);
    member<Turn() const>(&SequenciumState::turn);
    member<std::optional<Outcome>() const>(&SequenciumState::outcome);
    member<std::vector<Move>() const>(&SequenciumState::legal_moves);
    member<StatePtr(Move) const>(&SequenciumState::after);
    member<std::string() const>(&SequenciumState::text);
    member<Diagram() const>(&SequenciumState::diagram);
    member<std::string(Move) const>(&SequenciumState::move_text);
    member<Move(std::string_view) const>(&SequenciumState::read_move);
    function<const Position&(const State&)>(&position_of);
}
}  // namespace parlor::sequencium

#include "engine/sequencium/text.hpp"
namespace parlor::sequencium {
void use_text() {
    function<std::string_view(Seat)>(&name_of);
    function<std::string(const Position&, Index)>(&cell_text);
    function<std::string(const Position&)>(&to_text);
    function<Position(std::string_view, Turns)>(&read_position);
    function<std::string(Entry)>(&to_text);
    function<Entry(const Position&, std::string_view)>(&read_entry);
}
}  // namespace parlor::sequencium
