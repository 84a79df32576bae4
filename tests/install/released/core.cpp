// Every name that version 0.1 installs under engine/core. Nothing may be taken out of this list.
#include "uses.hpp"

// The headers come in the order in which they include each other.
#include "engine/core/cell.hpp"
namespace parlor {
void use_cell() {
    fields<int, int>(&Cell::x, &Cell::y);
    member<bool(const Cell&) const>(&Cell::operator==);
    operator+(value<Cell>(), value<Cell>());
    operator-(value<Cell>(), value<Cell>());
    fields<int, int>(&Extent::width, &Extent::height);
    member<bool(const Extent&) const>(&Extent::operator==);
    member<bool(Cell) const>(&Extent::contains);
}
}  // namespace parlor

#include "engine/core/move.hpp"
namespace parlor {
void use_move() {
    member<std::uint64_t>(&Move::code);
    member<bool(const Move&) const>(&Move::operator==);
}
}  // namespace parlor

#include "engine/core/random.hpp"
namespace parlor {
void use_random() {
    function<std::uint64_t(std::uint64_t)>(&scramble);
    constructor<Random, std::uint64_t>();
    function<Random(std::uint64_t, std::uint64_t)>(&Random::stream);
    member<std::uint64_t()>(&Random::next);
    member<std::uint64_t(std::uint64_t)>(&Random::below);
    member<int(int, int)>(&Random::between);
    member<bool(int)>(&Random::percent);
    value<Random&>().pick(std::string{});
    value<Random&>().shuffle(value<std::string&>());
}
}  // namespace parlor

#include "engine/core/seat.hpp"
namespace parlor {
void use_seat() {
    enumerators(Seat::First, Seat::Second, Seat::Third, Seat::Fourth);
    constant<std::size_t>(max_seats);
    function<std::size_t(Seat)>(&index_of);
    function<Seat(std::size_t)>(&seat_at);
    function<Seat(Seat)>(&opponent);
    fields<Seat, bool>(&Turn::seat, &Turn::by_chance);
    member<bool(const Turn&) const>(&Turn::operator==);
}
}  // namespace parlor

#include "engine/core/options.hpp"
namespace parlor {
void use_options() {
    same<Options, std::map<std::string, std::string, std::less<>>>();
    fields<std::string, std::string, OptionSpec::Kind, std::string, std::vector<OptionSpec::Choice>,
           int, int, int>(&OptionSpec::key, &OptionSpec::label, &OptionSpec::kind,
                          &OptionSpec::default_value, &OptionSpec::choices, &OptionSpec::min,
                          &OptionSpec::max, &OptionSpec::max_shown);
    enumerators(OptionSpec::Kind::Choice, OptionSpec::Kind::Number, OptionSpec::Kind::Size);
    fields<std::string, std::string>(&OptionSpec::Choice::value, &OptionSpec::Choice::label);
    enumerators(Venue::Screen, Venue::Protocol);
    function<int(const OptionSpec&, Venue)>(&largest_value);
    function<Options(std::span<const OptionSpec>, const Options&, Venue)>(&resolve_options);
    function<int(const Options&, const std::string&)>(&number_option);
    function<Extent(const Options&, const std::string&)>(&size_option);
    function<std::string(Extent)>(&size_text);
}
}  // namespace parlor

#include "engine/core/board.hpp"
namespace parlor {
void use_board() {
    function<std::vector<Cell>(Extent)>(&cells_of);
    constructor<Board<int>, Extent>();
    constructor<Board<int>, Extent, const int&>();
    member<Extent() const>(&Board<int>::extent);
    member<int&(Cell)>(&Board<int>::operator[]);
    member<const int&(Cell) const>(&Board<int>::operator[]);
    member<bool(const Board<int>&) const>(&Board<int>::operator==);
}
}  // namespace parlor

#include "engine/core/diagram.hpp"
namespace parlor {
void use_diagram() {
    fields<Board<Diagram::Tile>, std::vector<std::string>, std::vector<std::string>,
           std::vector<std::string>>(&Diagram::tiles, &Diagram::column_labels, &Diagram::row_labels,
                                     &Diagram::notes);
    enumerators(Diagram::Ground::None, Diagram::Ground::Light, Diagram::Ground::Dark);
    fields<std::string, std::optional<Seat>, Diagram::Ground, std::optional<Seat>>(
        &Diagram::Tile::text, &Diagram::Tile::piece, &Diagram::Tile::ground,
        &Diagram::Tile::territory);
}
}  // namespace parlor

#include "engine/core/outcome.hpp"
namespace parlor {
void use_outcome() {
    fields<std::optional<Seat>, std::string>(&Outcome::winner, &Outcome::reason);
    member<bool(const Outcome&) const>(&Outcome::operator==);
    static_assert(std::is_aggregate_v<Outcome>);
    Outcome outcome{Seat::First, "Won."};
    static_cast<void>(outcome == Outcome{.winner = std::nullopt, .reason = "Drawn."});
    auto [winner, reason] = outcome;
    same<decltype(winner), std::optional<Seat>>();
    same<decltype(reason), std::string>();
    auto& [own_winner, own_reason] = outcome;
    own_reason = reason;
    const auto& [seen_winner, seen_reason] = value<Outcome>();
    same<decltype(seen_reason), const std::string>();
    const auto [kept_winner, kept_reason] = outcome;
    same<decltype(kept_winner), const std::optional<Seat>>();
}
}  // namespace parlor

#include "engine/core/state.hpp"
namespace parlor {
void use_state() {
    same<StatePtr, std::shared_ptr<const State>>();
    // NOLINTBEGIN(modernize-use-nodiscard, readability-named-parameter)
    struct OwnState : State {
        std::vector<std::string> seat_names() const override { std::abort(); };
        Turn turn() const override { std::abort(); };
        std::optional<Outcome> outcome() const override { std::abort(); };
        std::vector<Move> legal_moves() const override { std::abort(); };
        StatePtr after(Move) const override { std::abort(); };
        std::string text() const override { std::abort(); };
        Diagram diagram() const override { std::abort(); };
        std::string move_text(Move) const override { std::abort(); };
        Move read_move(std::string_view) const override { std::abort(); };
    };
    // NOLINTEND(modernize-use-nodiscard, readability-named-parameter)
    static_assert(!std::is_abstract_v<OwnState>);
    member<std::vector<std::string>() const>(&State::seat_names);
    member<Options() const>(&State::options);
    member<Turn() const>(&State::turn);
    member<std::optional<Outcome>() const>(&State::outcome);
    member<std::vector<Move>() const>(&State::legal_moves);
    member<std::uint64_t() const>(&State::move_count);
    member<Move(std::uint64_t) const>(&State::nth_move);
    member<bool(Move) const>(&State::is_legal);
    member<StatePtr(Move) const>(&State::after);
    member<bool(Move) const>(&State::is_reversible);
    member<std::string() const>(&State::text);
    member<Diagram() const>(&State::diagram);
    member<std::string(Move) const>(&State::move_text);
    member<Move(std::string_view) const>(&State::read_move);
    member<std::uint64_t(int, const std::stop_token&) const>(&State::perft);
    member<std::string(Seat) const>(&State::seat_title);
    function<const State&(const State&)>(&state_as<State>);
}
}  // namespace parlor

#include "engine/core/game.hpp"
namespace parlor {
void use_game() {
    fields<int, int, std::string, bool>(&DrawRules::repetitions, &DrawRules::reversible_plies,
                                        &DrawRules::no_progress_reason, &DrawRules::by_agreement);
    fields<int, int>(&BenchDepths::perft, &BenchDepths::search);
    fields<std::string, std::string, std::vector<OptionSpec>, DrawRules, BenchDepths>(
        &GameInfo::name, &GameInfo::title, &GameInfo::options, &GameInfo::draws, &GameInfo::bench);
    member<std::string>(&Opening::moves);
    same<AnalystFactory, std::unique_ptr<Analyst> (*)()>();
    // NOLINTBEGIN(modernize-use-nodiscard, readability-named-parameter)
    struct OwnGame : Game {
        const GameInfo& info() const override { std::abort(); };
        StatePtr start(const Options&) const override { std::abort(); };
        StatePtr read_position(std::string_view, const Options&) const override { std::abort(); };
    };
    // NOLINTEND(modernize-use-nodiscard, readability-named-parameter)
    static_assert(!std::is_abstract_v<OwnGame>);
    member<const GameInfo&() const>(&Game::info);
    member<StatePtr(const Options&) const>(&Game::start);
    member<StatePtr(std::string_view, const Options&) const>(&Game::read_position);
    member<const Solver*() const>(&Game::solver);
    member<TableKeeper*() const>(&Game::tables);
    member<const Notation*() const>(&Game::notation);
    member<const PuzzleMiner*() const>(&Game::puzzle_miner);
    member<AnalystFactory() const>(&Game::analyst);
    member<std::span<const Opening>() const>(&Game::openings);
}
}  // namespace parlor

#include "engine/core/match.hpp"
namespace parlor {
void use_match() {
    enumerators(Match::CountedDraws::Apply, Match::CountedDraws::Ignored);
    constructor<Match, const Game&, StatePtr>();
    constructor<Match, const Game&, StatePtr, Match::CountedDraws>();
    member<const Game&() const>(&Match::game);
    member<const State&() const>(&Match::state);
    member<std::size_t() const>(&Match::ply);
    member<std::size_t() const>(&Match::length);
    member<const StatePtr&(std::size_t) const>(&Match::state_at);
    member<Move(std::size_t) const>(&Match::move_at);
    member<std::optional<Outcome>() const>(&Match::outcome);
    member<const std::optional<Outcome>&() const>(&Match::conclusion);
    member<std::size_t() const>(&Match::reversible_plies);
    member<void(Move)>(&Match::play);
    member<void(std::string_view)>(&Match::play);
    member<void(std::size_t)>(&Match::go_to);
    member<void(Outcome)>(&Match::conclude);
    member<void()>(&Match::reopen);
}
}  // namespace parlor

#include "engine/core/player.hpp"
namespace parlor {
void use_player() {
    same<Milliseconds, std::chrono::milliseconds>();
    constant<int>(min_level);
    constant<int>(max_level);
    fields<int, std::optional<Milliseconds>, std::optional<int>, std::optional<std::uint64_t>, int,
           bool, bool>(&Limits::level, &Limits::time, &Limits::depth, &Limits::nodes,
                       &Limits::threads, &Limits::use_book, &Limits::use_tables);
    member<bool() const>(&Limits::is_open);
    fields<Move, int, double, int, std::uint64_t, Milliseconds, std::vector<Move>, bool>(
        &Decision::move, &Decision::score, &Decision::win_chance, &Decision::depth,
        &Decision::nodes, &Decision::elapsed, &Decision::line, &Decision::is_known);
    member<Limits>(&Request::limits);
    member<std::uint64_t>(&Request::seed);
    member<std::stop_token>(&Request::stop);
    same<decltype(Request::on_progress), std::function<void(const Decision&)>>();
    // NOLINTBEGIN(modernize-use-nodiscard, readability-named-parameter)
    struct OwnPlayer : Player {
        Decision choose(const Match&, const Request&) override { std::abort(); };
    };
    // NOLINTEND(modernize-use-nodiscard, readability-named-parameter)
    static_assert(!std::is_abstract_v<OwnPlayer>);
    member<Decision(const Match&, const Request&)>(&Player::choose);
    enumerators(Levels::None, Levels::Ten);
    fields<std::string, std::function<std::unique_ptr<Player>()>, Levels>(
        &PlayerKind::name, &PlayerKind::make, &PlayerKind::levels);
    // NOLINTBEGIN(modernize-use-nodiscard, readability-named-parameter)
    struct Idle : Player {
        Decision choose(const Match&, const Request&) override { std::abort(); }
    };
    // NOLINTEND(modernize-use-nodiscard, readability-named-parameter)
    function<PlayerKind(std::string, Levels)>(&player_kind<Idle>);
}
}  // namespace parlor

#include "engine/core/encoding.hpp"
namespace parlor {
void use_encoding() {
    function<std::string(std::string)>(&decode_text);
    fields<char32_t, std::size_t>(&PlainCharacter::code, &PlainCharacter::size);
    function<PlainCharacter(std::string_view)>(&first_plain_character);
    function<std::string(std::string_view)>(&plain_text);
}
}  // namespace parlor

#include "engine/core/move_tree.hpp"
namespace parlor {
void use_move_tree() {
    constructor<MoveTree>();
    same<MoveTree::Id, std::uint32_t>();
    constant<MoveTree::Id>(MoveTree::root);
    constant<int>(MoveTree::deepest_variation);
    fields<std::string, std::string, std::string>(&MoveTree::Notes::comment, &MoveTree::Notes::mark,
                                                  &MoveTree::Notes::preface);
    member<bool(const MoveTree::Notes&) const>(&MoveTree::Notes::operator==);
    member<Move(MoveTree::Id) const>(&MoveTree::move);
    member<MoveTree::Id(MoveTree::Id) const>(&MoveTree::parent);
    member<const std::vector<MoveTree::Id>&(MoveTree::Id) const>(&MoveTree::children);
    member<const MoveTree::Notes&(MoveTree::Id) const>(&MoveTree::notes);
    member<MoveTree::Notes&(MoveTree::Id)>(&MoveTree::notes);
    member<std::optional<MoveTree::Id>(MoveTree::Id, Move) const>(&MoveTree::find_child);
    member<MoveTree::Id(MoveTree::Id, Move)>(&MoveTree::add);
    member<void(MoveTree::Id)>(&MoveTree::remove);
    member<void(MoveTree::Id)>(&MoveTree::promote);
    member<std::vector<MoveTree::Id>(MoveTree::Id) const>(&MoveTree::path_to);
    member<MoveTree::Id(MoveTree::Id) const>(&MoveTree::line_end);
    member<int(MoveTree::Id) const>(&MoveTree::depth);
    member<bool(const MoveTree&) const>(&MoveTree::operator==);
}
}  // namespace parlor

#include "engine/core/transcript.hpp"
namespace parlor {
void use_transcript() {
    fields<std::string, std::string>(&Tag::name, &Tag::value);
    member<bool(const Tag&) const>(&Tag::operator==);
    fields<const Game*, StatePtr, std::vector<Tag>, MoveTree, std::optional<Outcome>>(
        &Transcript::game, &Transcript::start, &Transcript::tags, &Transcript::tree,
        &Transcript::result);
    function<Transcript(const Match&)>(&Transcript::of);
    member<Match(MoveTree::Id) const>(&Transcript::match_at);
    member<std::string(std::string_view) const>(&Transcript::tag);
    member<std::string(Seat) const>(&Transcript::player);
    member<void(const std::string&, const std::string&)>(&Transcript::set_tag);
}
}  // namespace parlor

#include "engine/core/collection.hpp"
namespace parlor {
void use_collection() {
    fields<std::size_t, std::size_t, std::string>(&Fault::line, &Fault::ply, &Fault::cause);
    // NOLINTBEGIN(modernize-use-nodiscard, readability-named-parameter)
    struct OwnCollection : Collection {
        std::size_t size() const override { std::abort(); };
        Collection::Summary summary(std::size_t) const override { std::abort(); };
        Transcript transcript(std::size_t) const override { std::abort(); };
        std::vector<Collection::Visit> visits(const State&) const override { std::abort(); };
        std::string diagnosis() const override { std::abort(); };
        std::string text_with(std::size_t, const Transcript&) const override { std::abort(); };
    };
    // NOLINTEND(modernize-use-nodiscard, readability-named-parameter)
    static_assert(!std::is_abstract_v<OwnCollection>);
    enumerators(Collection::Result::Unknown, Collection::Result::FirstWins,
                Collection::Result::Draw, Collection::Result::SecondWins);
    fields<std::string_view, std::string_view, std::string_view, std::string_view,
           Collection::Result, std::size_t, const Fault*>(
        &Collection::Summary::first_player, &Collection::Summary::second_player,
        &Collection::Summary::event, &Collection::Summary::date, &Collection::Summary::result,
        &Collection::Summary::plies, &Collection::Summary::fault);
    fields<std::size_t, std::size_t, std::optional<Move>>(
        &Collection::Visit::game, &Collection::Visit::ply, &Collection::Visit::next);
    member<std::size_t() const>(&Collection::size);
    member<Collection::Summary(std::size_t) const>(&Collection::summary);
    member<Transcript(std::size_t) const>(&Collection::transcript);
    member<std::vector<Collection::Visit>(const State&) const>(&Collection::visits);
    member<std::string() const>(&Collection::diagnosis);
    member<std::string(std::size_t, const Transcript&) const>(&Collection::text_with);
}
}  // namespace parlor

#include "engine/core/notation.hpp"
namespace parlor {
void use_notation() {
    same<OnProgress, std::function<void(double)>>();
    // NOLINTBEGIN(modernize-use-nodiscard, readability-named-parameter)
    struct OwnNotation : Notation {
        std::string_view extension() const override { std::abort(); };
        std::string write(const Transcript&) const override { std::abort(); };
        std::shared_ptr<const Collection> read(std::string, const OnProgress&,
                                               const std::stop_token&) const override {
            std::abort();
        };
        std::string rewrite(const Collection&) const override { std::abort(); };
    };
    // NOLINTEND(modernize-use-nodiscard, readability-named-parameter)
    static_assert(!std::is_abstract_v<OwnNotation>);
    member<std::string_view() const>(&Notation::extension);
    member<std::string(const Transcript&) const>(&Notation::write);
    member<std::shared_ptr<const Collection>(std::string, const OnProgress&, const std::stop_token&)
               const>(&Notation::read);
    member<std::string(const Collection&) const>(&Notation::rewrite);
}
}  // namespace parlor

#include "engine/core/solver.hpp"
namespace parlor {
void use_solver() {
    enumerators(Verdict::Loss, Verdict::Draw, Verdict::Win);
    fields<Verdict, Move, std::optional<std::int64_t>>(&Proof::verdict, &Proof::move,
                                                       &Proof::plies);
    // NOLINTBEGIN(modernize-use-nodiscard, readability-named-parameter)
    struct OwnSolver : Solver {
        std::optional<Proof> solve(const State&, const Request&) const override { std::abort(); };
    };
    // NOLINTEND(modernize-use-nodiscard, readability-named-parameter)
    static_assert(!std::is_abstract_v<OwnSolver>);
    member<std::optional<Proof>(const State&, const Request&) const>(&Solver::solve);
}
}  // namespace parlor

#include "engine/core/table_keeper.hpp"
namespace parlor {
void use_table_keeper() {
    fields<int, TableSet::Status, std::uint64_t, std::uint64_t, TableSet::Cost,
           std::vector<std::string>>(&TableSet::pieces, &TableSet::status, &TableSet::positions,
                                     &TableSet::disk_bytes, &TableSet::cost, &TableSet::faults);
    enumerators(TableSet::Status::BuiltIn, TableSet::Status::Absent, TableSet::Status::Unfinished,
                TableSet::Status::Damaged, TableSet::Status::Ready);
    fields<std::chrono::seconds, std::uint64_t, std::uint64_t>(
        &TableSet::Cost::time, &TableSet::Cost::memory_bytes, &TableSet::Cost::disk_bytes);
    fields<double, std::string>(&TableProgress::fraction, &TableProgress::stage);
    member<int>(&TableOrder::pieces);
    member<int>(&TableOrder::jobs);
    member<std::stop_token>(&TableOrder::stop);
    same<decltype(TableOrder::on_progress), std::function<void(const TableProgress&)>>();
    // NOLINTBEGIN(modernize-use-nodiscard, readability-named-parameter)
    struct OwnTableKeeper : TableKeeper {
        void use_folder(std::filesystem::path, TableKeeper::DamageReport) override {
            std::abort();
        };
        std::filesystem::path folder() const override { std::abort(); };
        std::vector<TableSet> survey(TableKeeper::Look) const override { std::abort(); };
        bool build(const TableOrder&) override { std::abort(); };
    };
    // NOLINTEND(modernize-use-nodiscard, readability-named-parameter)
    static_assert(!std::is_abstract_v<OwnTableKeeper>);
    enumerators(TableKeeper::Look::Glance, TableKeeper::Look::Thorough);
    same<TableKeeper::DamageReport, std::function<void(const std::string&)>>();
    member<void(std::filesystem::path, TableKeeper::DamageReport)>(&TableKeeper::use_folder);
    member<std::filesystem::path() const>(&TableKeeper::folder);
    member<std::vector<TableSet>(TableKeeper::Look) const>(&TableKeeper::survey);
    member<bool(const TableOrder&)>(&TableKeeper::build);
}
}  // namespace parlor

#include "engine/core/puzzle.hpp"
namespace parlor {
void use_puzzle() {
    enumerators(Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert);
    constant<std::array<std::string_view, 4>>(difficulty_names);
    fields<std::string, std::string, Difficulty, std::string>(&Puzzle::position, &Puzzle::solution,
                                                              &Puzzle::difficulty, &Puzzle::moral);
    member<bool(const Puzzle&) const>(&Puzzle::operator==);
    // NOLINTBEGIN(modernize-use-nodiscard, readability-named-parameter)
    struct OwnPuzzleMiner : PuzzleMiner {
        std::vector<Puzzle> prospect(std::uint64_t) const override { std::abort(); };
        bool confirms(const Puzzle&) const override { std::abort(); };
    };
    // NOLINTEND(modernize-use-nodiscard, readability-named-parameter)
    static_assert(!std::is_abstract_v<OwnPuzzleMiner>);
    member<std::vector<Puzzle>(std::uint64_t) const>(&PuzzleMiner::prospect);
    member<bool(const Puzzle&) const>(&PuzzleMiner::confirms);
}
}  // namespace parlor

#include "engine/core/dice.hpp"
namespace parlor {
void use_dice() {
    derived<Dice, Player>();
    constructor<Dice, std::uint64_t>();
    member<Decision(const Match&, const Request&)>(&Dice::choose);
}
}  // namespace parlor

#include "engine/core/error.hpp"
namespace parlor {
void use_error() {
    derived<InputError, std::runtime_error>();
    static_cast<void>(InputError{"{} {}", 1, "two"});
}
}  // namespace parlor

#include "engine/core/text.hpp"
namespace parlor {
void use_text() {
    function<bool(char)>(&is_digit);
    function<std::string_view(std::string_view)>(&trimmed);
    function<std::string(std::string_view)>(&lowercase);
    function<std::string(std::string_view)>(&capitalized);
    function<std::vector<std::string_view>(std::string_view, char)>(&split);
    function<std::vector<std::string_view>(std::string_view, std::string_view)>(&words);
    words(value<std::string_view>());
    function<std::string(const std::vector<std::string>&)>(&one_of);
    function<std::string(std::string_view)>(&in_quotes);
    function<std::optional<std::int64_t>(std::string_view)>(&to_integer);
    function<std::int64_t(std::string_view, std::string_view, std::int64_t, std::int64_t)>(
        &read_integer);
}
}  // namespace parlor
