// Every name that version 0.1 installs under engine/ludo. Nothing may be taken out of this list.
#include "uses.hpp"

// The headers come in the order in which they include each other.
#include "engine/ludo/analyst.hpp"
namespace parlor::ludo {
void use_analyst() {
    function<std::unique_ptr<Analyst>()>(&make_analyst);
}
}  // namespace parlor::ludo

#include "engine/ludo/colour.hpp"
namespace parlor::ludo {
void use_colour() {
    enumerators(Colour::Green, Colour::Yellow, Colour::Blue, Colour::Red);
    constant<std::array<Colour, 4>>(all_colours);
    constant<std::size_t>(colour_count);
    constant<std::size_t>(pieces_each);
    function<std::size_t(Colour)>(&index_of);
    function<Colour(Colour, int)>(&following);
    following(value<Colour>());
    function<std::string_view(Colour)>(&name_of);
    member<std::array<int, colour_count>>(&PerColour<int>::values);
    member<int&(Colour)>(&PerColour<int>::operator[]);
    member<const int&(Colour) const>(&PerColour<int>::operator[]);
    member<bool(const PerColour<int>&) const>(&PerColour<int>::operator==);
    constructor<ColourSet>();
    constructor<ColourSet, std::initializer_list<Colour>>();
    member<void(Colour)>(&ColourSet::insert);
    member<bool(Colour) const>(&ColourSet::contains);
    member<int() const>(&ColourSet::size);
    member<bool(const ColourSet&) const>(&ColourSet::operator==);
    fields<Colour, std::uint8_t>(&Group::colour, &Group::members);
    member<bool() const>(&Group::empty);
    member<int() const>(&Group::size);
    member<bool(std::size_t) const>(&Group::contains);
}
}  // namespace parlor::ludo

#include "engine/ludo/rules.hpp"
namespace parlor::ludo {
void use_rules() {
    enumerators(RuleSet::Danish, RuleSet::Ludopy13, RuleSet::Ludopy15);
    constant<std::array<RuleSet, 3>>(all_rule_sets);
    fields<std::string_view, std::string_view, int, int, int, int, bool, bool, bool, bool, bool,
           bool>(&Rules::name, &Rules::title, &Rules::lane, &Rules::goal, &Rules::tries,
                 &Rules::first_round_tries, &Rules::bounces_by_whole_die, &Rules::lane_touches_ring,
                 &Rules::pairs_hold_starts, &Rules::stars_judged_apart, &Rules::finishers_roll,
                 &Rules::green_always_plays);
    function<Rules(std::string_view, std::string_view, int, int)>(&ludopy_rules);
    constant<std::array<Rules, all_rule_sets.size()>>(rule_books);
    function<const Rules&(RuleSet)>(&rules_of);
}
}  // namespace parlor::ludo

#include "engine/ludo/track.hpp"
namespace parlor::ludo {
void use_track() {
    constant<int>(home);
    constant<int>(start);
    constant<int>(last_star);
    constant<int>(ring_length);
    constant<int>(quarter);
    constant<int>(six);
    enumerators(Square::Home, Square::Start, Square::Plain, Square::Star, Square::Globe,
                Square::EnemyStart, Square::Lane, Square::Goal);
    function<Square(int, const Rules&)>(&square_at);
    function<int(int, const Rules&)>(&after_star);
    function<int(int, int)>(&seen_from_enemy);
}
}  // namespace parlor::ludo

#include "engine/ludo/position.hpp"
namespace parlor::ludo {
void use_position() {
    enumerators(Finish::First, Finish::All);
    fields<RuleSet, Finish, ColourSet>(&Setup::rule_set, &Setup::finish, &Setup::playing);
    member<bool(const Setup&) const>(&Setup::operator==);
    [[maybe_unused]] const auto& [rule_set, finish, playing] = value<Setup>();
    [[maybe_unused]] auto [pieces, rank, setup, mover, die, tries, first_round] = value<Position>();
    same<Places, std::array<std::uint8_t, pieces_each>>();
    same<PieceList, FixedList<std::size_t, pieces_each>>();
    fields<PerColour<Places>, PerColour<std::uint8_t>, Setup, Colour, std::uint8_t, std::uint8_t,
           bool>(&Position::pieces, &Position::rank, &Position::setup, &Position::mover,
                 &Position::die, &Position::tries, &Position::first_round);
    constant<std::uint8_t>(Position::not_rolled);
    function<Position(Setup)>(&Position::initial);
    member<const Rules&() const>(&Position::rules);
    member<bool() const>(&Position::must_roll);
    member<Group(Colour, int) const>(&Position::pieces_on);
    member<bool(Colour, int) const>(&Position::all_on);
    member<bool(Colour) const>(&Position::has_finished);
    member<int() const>(&Position::finisher_count);
    member<bool(Colour) const>(&Position::is_racing);
    member<bool() const>(&Position::is_over);
    member<int() const>(&Position::full_tries);
    member<bool(std::size_t, int) const>(&Position::can_move);
    member<PieceList(int) const>(&Position::movable);
    member<Position(int) const>(&Position::after_roll);
    member<Position(std::size_t) const>(&Position::after_move);
    member<bool(const Position&) const>(&Position::operator==);
}
}  // namespace parlor::ludo

#include "engine/ludo/diagram.hpp"
namespace parlor::ludo {
void use_diagram() {
    function<Diagram(const Position&)>(&diagram_of);
}
}  // namespace parlor::ludo

#include "engine/ludo/effect.hpp"
namespace parlor::ludo {
void use_effect() {
    fields<Group, bool>(&Encounter::enemies, &Encounter::repelled);
    member<Group() const>(&Encounter::hit);
    fields<int, int, int, bool, Encounter, Encounter>(&Effect::from, &Effect::landing,
                                                      &Effect::target, &Effect::bounces,
                                                      &Effect::at_landing, &Effect::after_flight);
    member<bool() const>(&Effect::flies);
    member<bool() const>(&Effect::sent_home);
    member<int() const>(&Effect::to);
    function<Effect(const Position&, std::size_t)>(&effect_of);
}
}  // namespace parlor::ludo

#include "engine/ludo/heuristic.hpp"
namespace parlor::ludo {
void use_heuristic() {
    function<PerColour<float>(const Position&)>(&standings);
    same<Chances, PerColour<float>>();
    function<Chances(const Position&)>(&chances_of);
}
}  // namespace parlor::ludo

#include "engine/ludo/expectimax.hpp"
namespace parlor::ludo {
void use_expectimax() {
    enumerators(Judge::Heuristic, Judge::Learned);
    fields<std::size_t, Chances>(&Choice::piece, &Choice::chances);
    function<PieceList(const Position&)>(&distinct_moves);
    function<Chances(const Position&, std::size_t, int, Budget&, Judge)>(&chances_after);
    chances_after(value<const Position&>(), value<std::size_t>(), value<int>(), value<Budget&>());
    function<Chances(const Position&, int, int, Budget&, Judge)>(&chances_after_roll);
    chances_after_roll(value<const Position&>(), value<int>(), value<int>(), value<Budget&>());
    function<PieceList(const Position&, Budget&, Judge)>(&candidate_moves);
    function<Choice(const Position&, int, Budget&, Judge)>(&best_choice);
    best_choice(value<const Position&>(), value<int>(), value<Budget&>());
}
}  // namespace parlor::ludo

#include "engine/ludo/features.hpp"
namespace parlor::ludo {
void use_features() {
    same<Feature, std::uint16_t>();
    constant<std::size_t>(feature::places);
    constant<std::size_t>(feature::turn_kinds);
    constant<std::size_t>(feature::enemy_places);
    constant<std::size_t>(feature::enemy_kinds);
    constant<std::size_t>(feature::ghost);
    constant<std::size_t>(feature::turns);
    constant<std::size_t>(feature::pieces);
    constant<std::size_t>(feature::couples);
    constant<std::size_t>(feature::meetings);
    constant<std::size_t>(feature::count);
    fields<bool, FixedList<Feature, 11>, FixedList<Feature, pieces_each>,
           std::array<Feature, (colour_count - 1) * pieces_each>>(
        &Outlook::racing, &Outlook::own, &Outlook::held, &Outlook::enemies);
    value<const Outlook&>().for_each_feature([](auto...) {});
    constructor<Features, const Position&>();
    member<Colour(std::size_t) const>(&Features::colour_at);
    member<Colour>(&Features::roller);
    member<std::array<Outlook, colour_count>>(&Features::outlooks);
}
}  // namespace parlor::ludo

#include "engine/ludo/game.hpp"
namespace parlor::ludo {
void use_game() {
    function<const Game&()>(&game);
    function<std::vector<PlayerKind>()>(&players);
}
}  // namespace parlor::ludo

#include "engine/ludo/journey.hpp"
namespace parlor::ludo {
void use_journey() {
    fields<Stage::Kind, int, Group>(&Stage::kind, &Stage::to, &Stage::hit);
    enumerators(Stage::Kind::Enter, Stage::Kind::Hop, Stage::Kind::HopBack, Stage::Kind::Flight,
                Stage::Kind::Retreat);
    function<std::vector<Stage>(const Effect&, const Rules&)>(&stages_of);
    function<std::string(int, const Rules&)>(&place_name);
    function<std::string(const Effect&, const Rules&)>(&events_of);
}
}  // namespace parlor::ludo

#include "engine/ludo/layout.hpp"
namespace parlor::ludo {
void use_layout() {
    constant<int>(board_side);
    constant<Extent>(board_extent);
    constant<int>(lane_length);
    constant<int>(yard_side);
    function<Cell(Colour, Cell)>(&turned_to);
    function<Cell(Colour, int, const Rules&)>(&cell_of);
}
}  // namespace parlor::ludo

#include "engine/ludo/lockstep.hpp"
namespace parlor::ludo {
void use_lockstep() {
    constant<std::size_t>(Lockstep::games);
    same<Lockstep::Row, std::array<std::int8_t, Lockstep::games>>();
    constant<int>(Lockstep::lots);
    constant<int>(Lockstep::casts);
    fields<std::array<std::array<Lockstep::Row, pieces_each>, colour_count>, Lockstep::Row,
           Lockstep::Row, Lockstep::Row, Lockstep::Row>(
        &Lockstep::Rows::pieces, &Lockstep::Rows::mover, &Lockstep::Rows::tries,
        &Lockstep::Rows::first_round, &Lockstep::Rows::racing);
    constructor<Lockstep, const Setup&>();
    member<void(std::size_t, const Position&)>(&Lockstep::set);
    member<Position(std::size_t) const>(&Lockstep::position);
    member<std::optional<Colour>(std::size_t) const>(&Lockstep::winner);
    member<void(Lockstep::Row)>(&Lockstep::play);
}
}  // namespace parlor::ludo

#include "engine/ludo/move_text.hpp"
namespace parlor::ludo {
void use_move_text() {
    constant<std::size_t>(first_piece_code);
    function<Move(int)>(&roll_move);
    function<Move(std::size_t)>(&piece_move);
    function<bool(Move)>(&is_roll);
    function<int(Move)>(&die_of);
    function<std::size_t(Move)>(&piece_of);
    function<std::string(Move)>(&to_text);
    function<Move(const Position&, std::string_view)>(&read_move);
    function<std::string(const Position&, std::size_t)>(&why_immovable);
}
}  // namespace parlor::ludo

#include "engine/ludo/network.hpp"
namespace parlor::ludo {
void use_network() {
    fields<std::array<Network::Weights<Network::summary_width>, feature::count>,
           std::array<Network::Weights<Network::inputs>, Network::hidden_width>,
           Network::Weights<Network::hidden_width>,
           std::array<Network::Weights<Network::hidden_width>, colour_count>>(
        &Network::rows, &Network::hidden, &Network::hidden_bias, &Network::output);
    constant<std::size_t>(Network::summary_width);
    constant<std::size_t>(Network::hidden_width);
    constant<std::size_t>(Network::inputs);
    constant<int>(Network::unit);
    same<Network::Weights<8>, std::array<std::int16_t, 8>>();
    function<const Network&()>(&Network::built_in);
    function<const Network&(std::string_view)>(&Network::in_bytes);
    member<std::string() const>(&Network::to_bytes);
    member<Chances(const Position&) const>(&Network::chances_of);
}
}  // namespace parlor::ludo

#include "engine/ludo/players.hpp"
namespace parlor::ludo {
void use_players() {
    derived<HeuristicPlayer, Player>();
    member<Decision(const Match&, const Request&)>(&HeuristicPlayer::choose);
    derived<ExpectimaxPlayer, Player>();
    member<Decision(const Match&, const Request&)>(&ExpectimaxPlayer::choose);
    derived<ComputerPlayer, Player>();
    member<Decision(const Match&, const Request&)>(&ComputerPlayer::choose);
}
}  // namespace parlor::ludo

#include "engine/ludo/playout.hpp"
namespace parlor::ludo {
void use_playout() {
    function<void(const Position&, std::uint64_t, std::uint64_t, std::span<std::optional<Seat>>)>(
        &play_at_random);
}
}  // namespace parlor::ludo

#include "engine/ludo/position_text.hpp"
namespace parlor::ludo {
void use_position_text() {
    function<std::vector<OptionSpec>()>(&option_specs);
    function<Setup(const Options&)>(&setup_from);
    function<Options(const Setup&)>(&options_of);
    function<std::string(const Position&)>(&to_text);
    function<Position(std::string_view, const Options&)>(&read_position);
    function<std::vector<Colour>(const Position&)>(&finishers_of);
}
}  // namespace parlor::ludo

#include "engine/ludo/seating.hpp"
namespace parlor::ludo {
void use_seating() {
    constant<int>(min_players);
    function<ColourSet(int)>(&colours_for);
    function<std::vector<Colour>(const Setup&)>(&colours_in_play);
    function<std::optional<Seat>(Colour, const Setup&)>(&seat_of);
}
}  // namespace parlor::ludo

#include "engine/ludo/state.hpp"
namespace parlor::ludo {
void use_state() {
    derived<LudoState, State>();
    constructor<LudoState, const Position&>();
    member<const Position&() const>(&LudoState::position);
    member<std::vector<std::string>() const>(&LudoState::seat_names);
    member<Options() const>(&LudoState::options);
    member<Turn() const>(&LudoState::turn);
    member<std::optional<Outcome>() const>(&LudoState::outcome);
    member<std::vector<Move>() const>(&LudoState::legal_moves);
    member<StatePtr(Move) const>(&LudoState::after);
    member<std::string() const>(&LudoState::text);
    member<Diagram() const>(&LudoState::diagram);
    member<std::string(Move) const>(&LudoState::move_text);
    member<Move(std::string_view) const>(&LudoState::read_move);
    function<const Position&(const State&)>(&position_of);
}
}  // namespace parlor::ludo

#include "engine/ludo/tiny.hpp"
namespace parlor::ludo {
void use_tiny() {
    constructor<Tiny>();
    constructor<Tiny, int>();
    function<Tiny(bool)>(&Tiny::truth);
    member<std::int8_t() const>(&Tiny::value);
    operator+(value<Tiny>(), value<Tiny>());
    operator-(value<Tiny>(), value<Tiny>());
    operator&(value<Tiny>(), value<Tiny>());
    operator|(value<Tiny>(), value<Tiny>());
    operator~(value<Tiny>());
    operator==(value<Tiny>(), value<Tiny>());
    operator!=(value<Tiny>(), value<Tiny>());
    operator<(value<Tiny>(), value<Tiny>());
    operator>(value<Tiny>(), value<Tiny>());
    operator<=(value<Tiny>(), value<Tiny>());
    operator>=(value<Tiny>(), value<Tiny>());
    member<Tiny&(Tiny)>(&Tiny::operator+=);
    member<Tiny&(Tiny)>(&Tiny::operator-=);
    member<Tiny&(Tiny)>(&Tiny::operator&=);
    member<Tiny&(Tiny)>(&Tiny::operator|=);
    function<Tiny(Tiny, Tiny, Tiny)>(&either);
}
}  // namespace parlor::ludo
