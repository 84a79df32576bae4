// Every name that version 0.1 installs under engine/checkers. Nothing may be taken out of this
// list.
#include "uses.hpp"

// The headers come in the order in which they include each other.
#include "engine/checkers/square.hpp"
namespace parlor::checkers {
void use_square() {
    constant<int>(square_count);
    constant<Extent>(board_extent);
    enumerators();
    constant<int>(square_bits);
    enumerators(Direction::UpRight, Direction::UpLeft, Direction::DownLeft, Direction::DownRight);
    constant<std::array<Direction, 4>>(all_directions);
    function<int(Direction)>(&offset_of);
    function<Direction(Direction)>(&reversed);
    function<Square(Square, Direction)>(&operator+);
    function<Square(int)>(&square_numbered);
    function<int(Square)>(&number_of);
    function<Cell(Square)>(&cell_of);
    function<std::optional<Square>(Cell)>(&square_at);
    constructor<SquareSet::Iterator, std::uint64_t>();
    member<Square() const>(&SquareSet::Iterator::operator*);
    member<void()>(&SquareSet::Iterator::operator++);
    member<bool(const SquareSet::Iterator&) const>(&SquareSet::Iterator::operator==);
    constructor<SquareSet>();
    constructor<SquareSet, Square>();
    SquareSet::numbered(1, 2);
    function<SquareSet(int, int)>(&SquareSet::range);
    member<std::uint64_t() const>(&SquareSet::bits);
    member<bool() const>(&SquareSet::empty);
    member<int() const>(&SquareSet::size);
    member<bool(Square) const>(&SquareSet::contains);
    member<SquareSet(Direction) const>(&SquareSet::shifted);
    member<SquareSet::Iterator() const>(&SquareSet::begin);
    function<SquareSet::Iterator()>(&SquareSet::end);
    member<SquareSet() const>(&SquareSet::operator~);
    member<SquareSet(SquareSet) const>(&SquareSet::operator&);
    member<SquareSet(SquareSet) const>(&SquareSet::operator|);
    member<SquareSet(SquareSet) const>(&SquareSet::operator-);
    member<SquareSet&(SquareSet)>(&SquareSet::operator|=);
    member<SquareSet&(SquareSet)>(&SquareSet::operator-=);
    member<bool(const SquareSet&) const>(&SquareSet::operator==);
}
}  // namespace parlor::checkers

#include "engine/checkers/route.hpp"
namespace parlor::checkers {
void use_route() {
    fields<SquareSet, std::uint32_t, Square, Square>(&Route::captured, &Route::directions,
                                                     &Route::from, &Route::to);
    [[maybe_unused]] const auto& [captured, directions, from, to] = value<Route>();
    function<Route(Square, Direction)>(&Route::step);
    function<Route(Square)>(&Route::standing_on);
    member<Route(Direction) const>(&Route::with_hop);
    member<bool() const>(&Route::is_jump);
    member<std::vector<Square>() const>(&Route::squares);
    member<bool(const Route&) const>(&Route::operator==);
    function<Move(const Route&)>(&to_move);
    function<Route(Move)>(&to_route);
    function<Square(Square, Square)>(&between);
}
}  // namespace parlor::checkers

#include "engine/checkers/position.hpp"
namespace parlor::checkers {
void use_position() {
    enumerators(Side::Black, Side::White);
    constant<int>(pieces_a_side);
    constant<int>(no_progress_plies);
    function<Side(Side)>(&other);
    function<Seat(Side)>(&seat_of);
    function<const char*(Side)>(&name_of);
    function<SquareSet(Side)>(&crowning_row);
    function<bool(Side, Direction)>(&is_forward);
    fields<SquareSet, SquareSet, SquareSet, Side>(&Position::black, &Position::white,
                                                  &Position::kings, &Position::mover);
    [[maybe_unused]] auto [black, white, kings, mover] = value<Position>();
    function<Position()>(&Position::initial);
    member<SquareSet(Side) const>(&Position::pieces);
    member<SquareSet&(Side)>(&Position::pieces);
    member<SquareSet(Side) const>(&Position::men);
    member<SquareSet() const>(&Position::vacant);
    member<int() const>(&Position::piece_count);
    member<SquareSet(Side, Direction) const>(&Position::facing);
    member<Position(const Route&) const>(&Position::after);
    member<bool(const Route&) const>(&Position::crowns);
    member<bool(const Route&) const>(&Position::is_reversible);
    member<std::uint64_t() const>(&Position::hash);
    member<bool(const Position&) const>(&Position::operator==);
}
}  // namespace parlor::checkers

#include "engine/checkers/book.hpp"
namespace parlor::checkers {
void use_book() {
    constructor<Book>();
    fields<Route, int>(&Book::Choice::route, &Book::Choice::score);
    same<Book::Choices, std::vector<Book::Choice>>();
    function<const Book&()>(&Book::built_in);
    function<Book(std::string_view)>(&Book::from_text);
    member<std::string() const>(&Book::to_text);
    member<std::size_t() const>(&Book::size);
    member<const Book::Choices*(const Position&) const>(&Book::find);
    member<void(const Position&, Book::Choices)>(&Book::set);
    member<std::optional<Decision>(const Position&, std::uint64_t) const>(&Book::choose);
}
}  // namespace parlor::checkers

#include "engine/checkers/classic_player.hpp"
namespace parlor::checkers {
void use_classic_player() {
    function<int(const Position&)>(&classic_score);
    derived<ClassicPlayer, Player>();
    member<Decision(const Match&, const Request&)>(&ClassicPlayer::choose);
}
}  // namespace parlor::checkers

#include "engine/checkers/computer_player.hpp"
namespace parlor::checkers {
void use_computer_player() {
    derived<ComputerPlayer, Player>();
    constructor<ComputerPlayer>();
    member<Decision(const Match&, const Request&)>(&ComputerPlayer::choose);
}
}  // namespace parlor::checkers

#include "engine/checkers/evaluation/inputs.hpp"
namespace parlor::checkers {
void use_evaluation_inputs() {
    fields<std::array<std::uint64_t, 2>, unsigned int>(&Inputs::words, &Inputs::turning);
    constant<std::size_t>(Inputs::count);
    function<Inputs(const Position&)>(&Inputs::of);
    member<std::size_t(std::size_t, int) const>(&Inputs::input);
    constant<std::size_t>(phase_count);
    function<std::size_t(const Position&)>(&phase_of);
}
}  // namespace parlor::checkers

#include "engine/checkers/evaluation/network.hpp"
namespace parlor::checkers {
void use_evaluation_network() {
    fields<std::array<Network::Row, Inputs::count>, Network::Row, Network::Layer<Network::width>,
           Network::Layer<Network::narrow>, std::array<std::int16_t, Network::narrow>, std::int32_t,
           std::array<std::int32_t, 15>>(&Network::rows, &Network::biases, &Network::second,
                                         &Network::third, &Network::output_weights,
                                         &Network::output_bias, &Network::padding);
    constant<std::size_t>(Network::width);
    constant<std::size_t>(Network::narrow);
    constant<int>(Network::unit);
    constant<int>(Network::input_shift);
    constant<int>(Network::hidden_shift);
    constant<int>(Network::output_shift);
    same<Network::Row, std::array<std::int16_t, Network::width>>();
    fields<std::array<std::array<std::array<std::int8_t, 4>, Network::narrow>, 32 / 4>,
           std::array<std::int32_t, Network::narrow>>(&Network::Layer<32>::weights,
                                                      &Network::Layer<32>::biases);
    member<std::array<Network, phase_count>>(&Weights::phases);
    function<const Weights&()>(&Weights::built_in);
    function<std::unique_ptr<Weights>(std::string_view)>(&Weights::from_bytes);
    member<std::string() const>(&Weights::to_bytes);
}
}  // namespace parlor::checkers

#include "engine/checkers/evaluation/kernels.hpp"
namespace parlor::checkers {
void use_evaluation_kernels() {
    fields<Network::Row, std::array<std::uint64_t, 2>>(&Accumulator::sums, &Accumulator::words);
    function<Accumulator(const Network&)>(&Accumulator::of_empty_board);
    member<std::string_view>(&Kernel::name);
    same<decltype(Kernel::run), int (*)(const Network&, const Inputs&, Accumulator&)>();
    function<std::span<const Kernel>()>(&usable_kernels);
}
}  // namespace parlor::checkers

#include "engine/checkers/evaluation/evaluator.hpp"
namespace parlor::checkers {
void use_evaluation_evaluator() {
    constructor<Evaluator, const Weights*>();
    constructor<Evaluator, const Weights*, Kernel>();
    member<int(const Position&, std::uint64_t)>(&Evaluator::score);
    member<int(const Position&)>(&Evaluator::score);
}
}  // namespace parlor::checkers

#include "engine/checkers/evaluation/naive.hpp"
namespace parlor::checkers {
void use_evaluation_naive() {
    function<int(const Position&)>(&naive_score);
}
}  // namespace parlor::checkers

#include "engine/checkers/game.hpp"
namespace parlor::checkers {
void use_game() {
    function<const Game&()>(&game);
    function<std::vector<PlayerKind>()>(&players);
}
}  // namespace parlor::checkers

#include "engine/checkers/levels.hpp"
namespace parlor::checkers {
void use_levels() {
    fields<bool, int, int, int>(&Faults::is_naive, &Faults::depth, &Faults::oversight,
                                &Faults::vagueness);
    fields<std::uint64_t, Faults>(&Skill::nodes, &Skill::faults);
    member<bool() const>(&Skill::is_learner);
    function<Skill(int)>(&skill_at);
}
}  // namespace parlor::checkers

#include "engine/checkers/search/root.hpp"
namespace parlor::checkers {
void use_search_root() {
    fields<Position, std::vector<std::uint64_t>>(&Root::position, &Root::earlier);
    function<Root(const Match&)>(&Root::of);
    member<bool() const>(&Root::is_drawn);
    member<void(const Route&)>(&Root::play);
}
}  // namespace parlor::checkers

#include "engine/checkers/learner.hpp"
namespace parlor::checkers {
void use_learner() {
    function<Decision(const Root&, const Faults&, const Request&)>(&choose_as_learner);
    function<bool(const Position&)>(&has_only_to_finish);
}
}  // namespace parlor::checkers

#include "engine/checkers/move_text.hpp"
namespace parlor::checkers {
void use_move_text() {
    function<std::string(const Route&)>(&to_text);
    function<std::vector<Route>(const Position&)>(&sorted_routes);
    function<std::vector<Route>(const Position&, std::span<const Square>)>(&routes_matching);
    function<Route(const Position&, std::string_view)>(&read_route);
}
}  // namespace parlor::checkers

#include "engine/checkers/moves.hpp"
namespace parlor::checkers {
void use_moves() {
    constant<std::size_t>(max_routes);
    same<RouteList, FixedList<Route, max_routes>>();
    function<SquareSet(const Position&, Side)>(&jumpers);
    function<SquareSet(const Position&, Side, Direction)>(&steppers);
    function<int(const Position&, Side)>(&step_count);
    function<bool(const Position&)>(&can_step);
    function<bool(const Position&)>(&must_capture);
    function<RouteList(const Position&)>(&legal_routes);
    function<std::uint64_t(const Position&, int, const std::stop_token&)>(&perft);
    perft(value<const Position&>(), value<int>());
}
}  // namespace parlor::checkers

#include "engine/checkers/pdn/cursor.hpp"
namespace parlor::checkers::pdn {
void use_pdn_cursor() {
    constructor<Cursor, std::string_view, std::size_t>();
    member<std::size_t() const>(&Cursor::offset);
    member<bool() const>(&Cursor::at_end);
    member<std::string_view() const>(&Cursor::rest);
    member<std::string_view(std::size_t) const>(&Cursor::since);
    member<std::string_view() const>(&Cursor::written);
    member<char32_t() const>(&Cursor::peek);
    member<bool() const>(&Cursor::at_digit);
    member<bool() const>(&Cursor::at_letter);
    member<bool() const>(&Cursor::at_space);
    member<bool() const>(&Cursor::at_line_end);
    member<bool(std::u32string_view) const>(&Cursor::at_any_of);
    member<void()>(&Cursor::advance);
    member<void(std::size_t)>(&Cursor::go_to);
    member<bool(char32_t)>(&Cursor::take);
    member<void()>(&Cursor::skip_spaces);
    member<void()>(&Cursor::skip_blanks);
    member<void()>(&Cursor::skip_to_line_end);
}
}  // namespace parlor::checkers::pdn

#include "engine/checkers/pdn/escapes.hpp"
namespace parlor::checkers::pdn {
void use_pdn_escapes() {
    function<std::string(std::string_view)>(&escape_comment);
    function<std::string(std::string_view)>(&unescape_comment);
    function<std::string(std::string_view)>(&escape_value);
    function<std::string(std::string_view)>(&unescape_value);
}
}  // namespace parlor::checkers::pdn

#include "engine/checkers/pdn/token.hpp"
namespace parlor::checkers::pdn {
void use_pdn_token() {
    constructor<Path>();
    member<std::span<const Square>() const>(&Path::squares);
    member<bool(Square)>(&Path::add);
    fields<Token::Kind, Path, std::string_view, std::string_view, std::string_view>(
        &Token::kind, &Token::path, &Token::text, &Token::name, &Token::value);
    enumerators(Token::Kind::End, Token::Kind::Tag, Token::Kind::UnclosedTag, Token::Kind::Number,
                Token::Kind::BareNumber, Token::Kind::Move, Token::Kind::BrokenMove,
                Token::Kind::Mark, Token::Kind::Comment, Token::Kind::UnclosedComment,
                Token::Kind::Open, Token::Kind::Close, Token::Kind::Result, Token::Kind::Prose);
    member<bool() const>(&Token::is_tag);
    member<bool() const>(&Token::is_move);
    member<const char*() const>(&Token::end);
}
}  // namespace parlor::checkers::pdn

#include "engine/checkers/pdn/written_game.hpp"
namespace parlor::checkers::pdn {
void use_pdn_written_game() {
    fields<std::string_view, std::size_t, std::string, bool>(&Flaw::place, &Flaw::ply, &Flaw::cause,
                                                             &Flaw::is_bad_move);
    fields<std::vector<Token>, std::vector<Token>, std::string_view, std::string_view>(
        &WrittenGame::tags, &WrittenGame::body, &WrittenGame::result, &WrittenGame::text);
    function<bool(std::string_view, std::size_t, WrittenGame&)>(&find_game);
}
}  // namespace parlor::checkers::pdn

#include "engine/checkers/pdn/tags.hpp"
namespace parlor::checkers::pdn {
void use_pdn_tags() {
    fields<std::vector<Tag>, Position, Collection::Result, std::string, std::optional<Flaw>>(
        &Header::tags, &Header::start, &Header::result, &Header::other_game, &Header::flaw);
    function<Header(const WrittenGame&)>(&read_header);
    function<bool(std::string_view, std::string_view)>(&same_name);
    function<std::optional<std::string_view>(std::string_view)>(&usual_tag_name);
    function<bool(std::string_view)>(&is_derived_tag);
}
}  // namespace parlor::checkers::pdn

#include "engine/checkers/pdn/game_file.hpp"
namespace parlor::checkers::pdn {
void use_pdn_game_file() {
    derived<GameFile, Collection>();
    constructor<GameFile, std::string, const OnProgress&, const std::stop_token&>();
    member<std::size_t() const>(&GameFile::size);
    member<Collection::Summary(std::size_t) const>(&GameFile::summary);
    member<Transcript(std::size_t) const>(&GameFile::transcript);
    member<std::vector<Collection::Visit>(const State&) const>(&GameFile::visits);
    member<std::string() const>(&GameFile::diagnosis);
    member<std::string(std::size_t, const Transcript&) const>(&GameFile::text_with);
    member<std::string() const>(&GameFile::rewritten);
}
}  // namespace parlor::checkers::pdn

#include "engine/checkers/pdn/lexer.hpp"
namespace parlor::checkers::pdn {
void use_pdn_lexer() {
    constructor<Lexer, std::string_view, std::size_t>();
    member<Token()>(&Lexer::next);
    member<Token() const>(&Lexer::peek);
}
}  // namespace parlor::checkers::pdn

#include "engine/checkers/pdn/pdn.hpp"
namespace parlor::checkers {
void use_pdn_pdn() {
    derived<Pdn, Notation>();
    member<std::string_view() const>(&Pdn::extension);
    member<std::string(const Transcript&) const>(&Pdn::write);
    member<std::shared_ptr<const Collection>(std::string, const OnProgress&, const std::stop_token&)
               const>(&Pdn::read);
    member<std::string(const Collection&) const>(&Pdn::rewrite);
}
}  // namespace parlor::checkers

#include "engine/checkers/pdn/replay.hpp"
namespace parlor::checkers::pdn {
void use_pdn_replay() {
    fields<std::vector<Move>, Position, std::optional<Flaw>>(&Replay::main_line, &Replay::end,
                                                             &Replay::flaw);
    function<Replay(const WrittenGame&, const Position&, MoveTree*)>(&replay);
}
}  // namespace parlor::checkers::pdn

#include "engine/checkers/pdn/resolve.hpp"
namespace parlor::checkers::pdn {
void use_pdn_resolve() {
    function<Route(const Position&, std::span<const Token>)>(&resolve_move);
}
}  // namespace parlor::checkers::pdn

#include "engine/checkers/pdn/writer.hpp"
namespace parlor::checkers::pdn {
void use_pdn_writer() {
    function<std::string(const Transcript&)>(&write_game);
}
}  // namespace parlor::checkers::pdn

#include "engine/checkers/position_text.hpp"
namespace parlor::checkers {
void use_position_text() {
    function<std::string(const Position&)>(&to_fen);
    function<std::string(const Position&)>(&to_grid);
    function<Position(std::string_view)>(&read_position);
    function<Square(std::string_view)>(&read_square);
}
}  // namespace parlor::checkers

#include "engine/checkers/prover.hpp"
namespace parlor::checkers {
void use_prover() {
    derived<Prover, Solver>();
    member<std::optional<Proof>(const State&, const Request&) const>(&Prover::solve);
}
}  // namespace parlor::checkers

#include "engine/checkers/score.hpp"
namespace parlor::checkers {
void use_score() {
    constant<int>(man_value);
    constant<int>(max_ply);
    constant<int>(win_score);
    constant<int>(infinite_score);
    constant<int>(known_win_score);
    function<int(int)>(&loss_in);
    function<bool(int)>(&is_decisive);
    function<bool(int)>(&is_certain);
    function<int(int, int)>(&seen_from_earlier);
    constant<int>(lead_stretch);
    function<int(int)>(&score_of_output);
    function<double(int)>(&output_of_score);
    function<double(int)>(&win_chance_of);
}
}  // namespace parlor::checkers

#include "engine/checkers/search/node.hpp"
namespace parlor::checkers {
void use_search_node() {
    same<Gesture, std::uint8_t>();
    constant<std::size_t>(gesture_count);
    function<Gesture(const Route&)>(&gesture_of);
    fields<Position, std::uint64_t, int, int, Gesture, Gesture>(&Node::position, &Node::hash,
                                                                &Node::ply, &Node::reversible_plies,
                                                                &Node::their_last, &Node::our_last);
    member<Node(const Route&) const>(&Node::after);
}
}  // namespace parlor::checkers

#include "engine/checkers/search/history.hpp"
namespace parlor::checkers {
void use_search_history() {
    constructor<History>();
    constant<int>(History::ceiling);
    member<int(const Node&, const Route&) const>(&History::merit);
    member<void(const Node&, const Route&, int)>(&History::adjust);
}
}  // namespace parlor::checkers

#include "engine/checkers/search/move_queue.hpp"
namespace parlor::checkers {
void use_search_move_queue() {
    constructor<MoveQueue, const RouteList&>();
    constructor<MoveQueue, const Node&, const History&, std::optional<Gesture>>();
    member<std::size_t() const>(&MoveQueue::size);
    member<bool() const>(&MoveQueue::holds_every_move);
    member<bool() const>(&MoveQueue::is_done);
    member<std::span<const Route>() const>(&MoveQueue::taken);
    member<const Route&()>(&MoveQueue::take);
    member<std::size_t() const>(&MoveQueue::rank);
    member<bool()>(&MoveQueue::postpone);
}
}  // namespace parlor::checkers

#include "engine/checkers/search/search_table.hpp"
namespace parlor::checkers {
void use_search_search_table() {
    fields<std::int16_t, Gesture, std::uint8_t, Bound>(
        &SearchTable::Entry::score, &SearchTable::Entry::move, &SearchTable::Entry::depth,
        &SearchTable::Entry::bound);
    constructor<SearchTable, std::size_t>();
    member<std::size_t() const>(&SearchTable::capacity);
    member<void()>(&SearchTable::begin_search);
    member<void(std::uint64_t) const>(&SearchTable::prefetch);
    member<std::optional<SearchTable::Entry>(std::uint64_t) const>(&SearchTable::find);
    member<void(std::uint64_t, SearchTable::Entry)>(&SearchTable::store);
}
}  // namespace parlor::checkers

#include "engine/checkers/search/teamwork.hpp"
namespace parlor::checkers {
void use_search_teamwork() {
    fields<int, int, Route>(&Pass::depth, &Pass::score, &Pass::best);
    constructor<Teamwork>();
    member<bool(std::uint64_t) const>(&Teamwork::is_busy);
    member<void(std::uint64_t)>(&Teamwork::enter);
    member<void(std::uint64_t)>(&Teamwork::leave);
    member<bool(int) const>(&Teamwork::has_finished);
    member<Pass(const Pass&)>(&Teamwork::deepest);
}
}  // namespace parlor::checkers

#include "engine/checkers/tables/distances.hpp"
namespace parlor::checkers::endgame {
void use_tables_distances() {
    constant<int>(most_distance_pieces);
    function<std::optional<int>(const Position&)>(&distance_to_end);
    function<Verdict(std::optional<int>)>(&verdict_of);
    function<Verdict(Verdict)>(&opposite);
}
}  // namespace parlor::checkers::endgame

#include "engine/checkers/tables/tables.hpp"
namespace parlor::checkers {
void use_tables_tables() {
    fields<std::filesystem::path, int>(&TablePlace::folder, &TablePlace::built_in_pieces);
    constructor<EndgameTables>();
    constructor<EndgameTables, TablePlace, TableKeeper::DamageReport>();
    member<int() const>(&EndgameTables::most_pieces);
    member<std::optional<Verdict>(const Position&) const>(&EndgameTables::verdict);
    member<std::optional<int>(const Position&) const>(&EndgameTables::plies);
    member<std::vector<std::string>(int) const>(&EndgameTables::faults);
    function<std::shared_ptr<const EndgameTables>()>(&tables_in_use);
}
}  // namespace parlor::checkers

#include "engine/checkers/search/search.hpp"
namespace parlor::checkers {
void use_search_search() {
    fields<Evaluator, History, std::shared_ptr<const EndgameTables>>(&Mind::evaluator,
                                                                     &Mind::history, &Mind::tables);
    same<Search::Report, std::function<void(const Decision&)>>();
    constructor<Search, const Root&, Mind&, SearchTable&, Budget&>();
    constructor<Search, const Root&, Mind&, SearchTable&, Budget&, Teamwork*>();
    member<Decision(RouteList, int, const Search::Report&)>(&Search::deepen);
    value<Search&>().deepen(value<RouteList>(), value<int>());
    member<std::optional<Decision>(const RouteList&, int)>(&Search::best_of);
    member<int(const Route&, int)>(&Search::score_of);
}
}  // namespace parlor::checkers

#include "engine/checkers/search/team.hpp"
namespace parlor::checkers {
void use_search_team() {
    function<Decision(const Root&, const RouteList&, Mind&, SearchTable&, Budget&, const Request&)>(
        &search_together);
}
}  // namespace parlor::checkers

#include "engine/checkers/state.hpp"
namespace parlor::checkers {
void use_state() {
    derived<CheckersState, State>();
    constructor<CheckersState, const Position&>();
    member<const Position&() const>(&CheckersState::position);
    member<std::vector<std::string>() const>(&CheckersState::seat_names);
    member<Turn() const>(&CheckersState::turn);
    member<std::optional<Outcome>() const>(&CheckersState::outcome);
    member<std::vector<Move>() const>(&CheckersState::legal_moves);
    member<StatePtr(Move) const>(&CheckersState::after);
    member<bool(Move) const>(&CheckersState::is_reversible);
    member<std::string() const>(&CheckersState::text);
    member<Diagram() const>(&CheckersState::diagram);
    member<std::string(Move) const>(&CheckersState::move_text);
    member<Move(std::string_view) const>(&CheckersState::read_move);
    member<std::uint64_t(int, const std::stop_token&) const>(&CheckersState::perft);
    function<const Position&(const State&)>(&position_of);
}
}  // namespace parlor::checkers

#include "engine/checkers/study/analyst.hpp"
namespace parlor::checkers {
void use_study_analyst() {
    function<std::unique_ptr<Analyst>()>(&make_analyst);
}
}  // namespace parlor::checkers

#include "engine/checkers/study/examiner.hpp"
namespace parlor::checkers {
void use_study_examiner() {
    constructor<Examiner, std::uint64_t>();
    constructor<Examiner, std::uint64_t, std::stop_token, std::shared_ptr<const EndgameTables>>();
    member<Decision(const Root&, const RouteList&, int)>(&Examiner::best_of);
    value<Examiner&>().best_of(value<const Root&>(), value<const RouteList&>());
    member<Decision(const Root&)>(&Examiner::best);
    member<Decision(const Root&, const Route&, int)>(&Examiner::judge);
    value<Examiner&>().judge(value<const Root&>(), value<const Route&>());
    member<std::vector<Route>(Position, std::vector<Route>, std::size_t)>(&Examiner::play_out);
    function<RouteList(const RouteList&, const Route&)>(&without);
}
}  // namespace parlor::checkers

#include "engine/checkers/study/explanation.hpp"
namespace parlor::checkers {
void use_study_explanation() {
    function<std::string(const Position&, const Decision&, const Decision&,
                         const std::stop_token&)>(&explain_fault);
}
}  // namespace parlor::checkers

#include "engine/checkers/study/flaw.hpp"
namespace parlor::checkers {
void use_study_flaw() {
    fields<std::string, SquareSet, bool>(&Flaw::text, &Flaw::culprits, &Flaw::forbids_play);
    function<std::optional<Flaw>(const Position&)>(&flaw_in);
    function<std::string(const Position&)>(&forces_text);
}
}  // namespace parlor::checkers

#include "engine/checkers/study/gain.hpp"
namespace parlor::checkers {
void use_study_gain() {
    fields<int, int, int, std::size_t, std::size_t>(&Gain::given, &Gain::taken, &Gain::kings_taken,
                                                    &Gain::start, &Gain::end);
    member<int() const>(&Gain::net);
    function<std::optional<Gain>(Position, std::span<const Route>, Side)>(&gain_along);
    function<std::string_view(int)>(&count_word);
    function<std::string(const Gain&)>(&pieces_taken);
}
}  // namespace parlor::checkers

#include "engine/checkers/study/openings.hpp"
namespace parlor::checkers {
void use_study_openings() {
    function<std::span<const Opening>()>(&ballots);
}
}  // namespace parlor::checkers

#include "engine/checkers/study/shot_miner.hpp"
namespace parlor::checkers {
void use_study_shot_miner() {
    derived<ShotMiner, PuzzleMiner>();
    member<std::vector<Puzzle>(std::uint64_t) const>(&ShotMiner::prospect);
    member<bool(const Puzzle&) const>(&ShotMiner::confirms);
}
}  // namespace parlor::checkers

#include "engine/checkers/tables/material.hpp"
namespace parlor::checkers::endgame {
void use_tables_material() {
    constant<int>(most_table_pieces);
    constant<int>(most_side_pieces);
    constant<int>(man_squares);
    function<std::uint32_t(int, int)>(&choose);
    by_piece_count([](auto) { return 0; });
    constant<std::array<std::uint32_t, 6>>(man_placements);
    constant<std::array<std::uint32_t, 6>>(king_placements);
    fields<int, int>(&Force::men, &Force::kings);
    function<Force(const Position&, Side)>(&Force::of);
    member<int() const>(&Force::pieces);
    member<std::uint32_t() const>(&Force::man_ranks);
    member<std::uint32_t() const>(&Force::king_ranks);
    fields<int, int>(&Split::mover, &Split::waiter);
    function<Split(const Position&)>(&Split::of);
    member<int() const>(&Split::pieces);
    member<Split() const>(&Split::reversed);
    value<const Split&>().operator<=>(value<const Split&>());
    fields<Force, Force>(&Material::mover, &Material::waiter);
    function<Material(const Position&)>(&Material::of);
    member<std::uint32_t() const>(&Material::size);
    function<std::vector<Split>(int)>(&splits_of);
    function<std::vector<Split>(Split)>(&both_turns);
    function<std::vector<Material>(Split)>(&materials_of);
    function<std::vector<Material>(int)>(&materials_of);
    function<std::uint64_t(int)>(&position_count);
    rank_terms(value<Side>());
    constant<std::array<std::array<std::uint32_t, 35>, 6>>(black_rank_terms);
    constant<std::array<std::array<std::uint32_t, 35>, 6>>(white_rank_terms);
    function<std::uint32_t(SquareSet, Side)>(&rank_of);
    function<std::uint32_t(const Material&, const Position&)>(&number_in);
}
}  // namespace parlor::checkers::endgame

#include "engine/checkers/tables/armies.hpp"
namespace parlor::checkers::endgame {
void use_tables_armies() {
    fields<SquareSet, SquareSet>(&Army::men, &Army::kings);
    member<SquareSet() const>(&Army::pieces);
    member<bool() const>(&Army::is_possible);
    member<Army() const>(&Army::turned);
    function<Position(const Army&, const Army&)>(&facing);
    constant<std::array<std::array<std::uint32_t, 7>, 6>>(armies_before);
    function<std::uint32_t(Force, std::uint32_t, std::uint32_t)>(&army_number);
    function<std::uint32_t(const Position&, Side)>(&army_number);
    constructor<Armies, int>();
    member<std::size_t() const>(&Armies::size);
    member<const Army&(std::size_t) const>(&Armies::operator[]);
    member<std::span<const std::uint32_t>(std::size_t) const>(&Armies::steps);
}
}  // namespace parlor::checkers::endgame

#include "engine/checkers/tables/bit_matrix.hpp"
namespace parlor::checkers::endgame {
void use_tables_bit_matrix() {
    same<Word, std::uint64_t>();
    constant<std::size_t>(word_bits);
    function<std::size_t(std::size_t)>(&words_for);
    for_each_bit(Word{}, [](auto) {});
    constructor<BitMatrix>();
    constructor<BitMatrix, std::size_t, std::size_t>();
    member<std::size_t() const>(&BitMatrix::strips);
    member<std::span<Word>(std::size_t)>(&BitMatrix::strip);
    member<std::span<const Word>(std::size_t) const>(&BitMatrix::strip);
    member<Word(std::size_t, std::size_t) const>(&BitMatrix::bits_from);
    member<bool(std::size_t, std::size_t) const>(&BitMatrix::at);
    member<std::vector<Word>(std::size_t) const>(&BitMatrix::transposed_strip);
}
}  // namespace parlor::checkers::endgame

#include "engine/checkers/tables/builder.hpp"
namespace parlor::checkers::endgame {
void use_tables_builder() {
    function<void(const TablePlace&, const TableOrder&)>(&build_tables);
}
}  // namespace parlor::checkers::endgame

#include "engine/checkers/tables/crew.hpp"
namespace parlor::checkers::endgame {
void use_tables_crew() {
    derived<Stopped, std::exception>();
    fields<int, std::stop_token, std::function<void(double)>>(&Crew::threads, &Crew::stop,
                                                              &Crew::on_progress);
    member<Crew(double, double) const>(&Crew::part);
    member<void(std::size_t, const std::function<void(std::size_t)>&) const>(&Crew::share);
}
}  // namespace parlor::checkers::endgame

#include "engine/checkers/tables/finish.hpp"
namespace parlor::checkers::endgame {
void use_tables_finish() {
    fields<Route, int>(&MeasuredMove::route, &MeasuredMove::plies);
    same<MeasuredMoves, FixedList<MeasuredMove, max_routes>>();
    function<MeasuredMoves(const Position&)>(&moves_by_distance);
    constructor<Finish, const Match&, Budget&>();
    member<bool(const MeasuredMove&)>(&Finish::comes_in_time);
}
}  // namespace parlor::checkers::endgame

#include "engine/checkers/tables/keeper.hpp"
namespace parlor::checkers {
void use_tables_keeper() {
    derived<EndgameKeeper, TableKeeper>();
    constructor<EndgameKeeper>();
    constructor<EndgameKeeper, TablePlace>();
    function<EndgameKeeper&()>(&EndgameKeeper::of_program);
    member<void(std::filesystem::path, TableKeeper::DamageReport)>(&EndgameKeeper::use_folder);
    member<std::filesystem::path() const>(&EndgameKeeper::folder);
    member<std::vector<TableSet>(TableKeeper::Look) const>(&EndgameKeeper::survey);
    member<bool(const TableOrder&)>(&EndgameKeeper::build);
    member<std::shared_ptr<const EndgameTables>() const>(&EndgameKeeper::tables);
}
}  // namespace parlor::checkers

#include "engine/checkers/tables/play.hpp"
namespace parlor::checkers {
void use_tables_play() {
    fields<Route, int, int>(&KeepingMove::route, &KeepingMove::safe_replies,
                            &KeepingMove::bad_replies);
    fields<Verdict, std::vector<KeepingMove>>(&KeepingMoves::verdict, &KeepingMoves::moves);
    function<std::optional<KeepingMoves>(const EndgameTables&, const Position&)>(&keeping_moves);
    function<std::optional<Decision>(const Match&, const Request&)>(&endgame_decision);
}
}  // namespace parlor::checkers

#include "engine/checkers/tables/retrograde.hpp"
namespace parlor::checkers::endgame {
void use_tables_retrograde() {
    constructor<Field, const Armies&, const Armies&, const Crew&>();
    member<const Armies&() const>(&Field::movers);
    member<const Armies&() const>(&Field::waiters);
    member<BitMatrix() const>(&Field::blank);
    member<const BitMatrix&() const>(&Field::calm);
    member<const BitMatrix&() const>(&Field::forced);
    value<const Field&>().for_each_forced(0, [](auto...) {});
    member<Word(std::size_t, const std::vector<Word>&) const>(&Field::reaching);
    enumerators(Camp::Role::Attacker, Camp::Role::Defender);
    same<Camp::Listener, std::function<void(std::size_t, std::size_t, Word)>>();
    constructor<Camp, const Field&, Camp::Role>();
    member<void(std::size_t, std::size_t)>(&Camp::decide);
    member<bool(Camp&, const Crew&, const Camp::Listener&)>(&Camp::advance);
    value<Camp&>().advance(value<Camp&>(), value<const Crew&>());
    member<BitMatrix() &&>(&Camp::failures);
}
}  // namespace parlor::checkers::endgame

#include "engine/checkers/tables/run_table.hpp"
namespace parlor::checkers::endgame {
void use_tables_run_table() {
    constructor<RunWriter>();
    member<void(Word, Word, Word, std::size_t)>(&RunWriter::add);
    member<std::string() &&>(&RunWriter::finish);
    constructor<RunTable>();
    function<std::optional<RunTable>(std::string, std::uint32_t)>(&RunTable::of);
    member<Verdict(std::uint32_t) const>(&RunTable::at);
}
}  // namespace parlor::checkers::endgame

#include "engine/checkers/tables/table_file.hpp"
namespace parlor::checkers::endgame {
void use_tables_table_file() {
    function<std::string(const Material&)>(&file_name);
    function<RunTable(const std::filesystem::path&, const Material&)>(&read_table);
    function<std::optional<std::string>(const std::filesystem::path&, const Material&)>(&fault_in);
    function<void(const std::filesystem::path&, const Material&, const std::string&)>(&write_table);
}
}  // namespace parlor::checkers::endgame

#include "engine/checkers/tables/verdicts.hpp"
namespace parlor::checkers::endgame {
void use_tables_verdicts() {
    same<VerdictSolver::Sink, std::function<void(const Material&, const std::string&)>>();
    constructor<VerdictSolver, int>();
    member<void(Split, const Crew&, const VerdictSolver::Sink&)>(&VerdictSolver::solve);
}
}  // namespace parlor::checkers::endgame
