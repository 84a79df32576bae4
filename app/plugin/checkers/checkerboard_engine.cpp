#include "app/plugin/checkers/checkerboard_engine.hpp"

#include <algorithm>
#include <future>
#include <map>
#include <random>

#include <fmt/format.h>

#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/game.hpp"
#include "engine/checkers/score.hpp"
#include "engine/core/error.hpp"
#include "engine/core/table_keeper.hpp"
#include "engine/core/text.hpp"
#include "engine/draughts/position_text.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::app {
namespace {

constexpr int white_code = 1;
constexpr int black_code = 2;
constexpr int man_code = 4;
constexpr int king_code = 8;
constexpr int english_squares = 32;

/// Square 1 is in row 0, in the last column but one.
template <typename Board>
auto& place_of(Board& board, int number) {
    const auto index = static_cast<std::size_t>(number - 1);
    return board[6 - 2 * (index % 4) + index / 4 % 2][index / 4];
}

checkers::SquareSet english_square(int number) {
    return checkers::SquareSet{checkers::Variant{}.rules().square_numbered(number)};
}

std::string fen_of_board(const CheckerBoardEngine::Board& board, int color) {
    using checkers::Side;
    checkers::Position position{.mover = color == white_code ? Side::White : Side::Black};
    for (int number = 1; number <= english_squares; ++number) {
        if (const int piece = place_of(board, number); piece != 0) {
            position.pieces((piece & white_code) != 0 ? Side::White : Side::Black) |=
                english_square(number);
            position.kings |=
                (piece & king_code) != 0 ? english_square(number) : checkers::SquareSet{};
        }
    }
    return checkers::to_fen(position);
}

CheckerBoardEngine::Board board_of(const checkers::Position& position) {
    CheckerBoardEngine::Board board{};
    for (int number = 1; number <= english_squares; ++number) {
        const checkers::Square square = checkers::Variant{}.rules().square_numbered(number);
        if ((position.white | position.black).contains(square)) {
            place_of(board, number) = (position.white.contains(square) ? white_code : black_code) |
                                      (position.kings.contains(square) ? king_code : man_code);
        }
    }
    return board;
}

Match english_match_at(std::string_view fen) {
    return {checkers::game(),
            std::make_shared<checkers::CheckersState>(checkers::read_position(fen))};
}

/// CheckerBoard decides when a game is drawn, so the history is forgotten at a counted draw.
Match read_history(std::string_view text) {
    const std::string_view fen = text.substr(0, text.find(' '));
    Match match = english_match_at(fen);
    for (const std::string_view move : words(text.substr(fen.size()))) {
        match.play(match.state().read_move(move));
        if (match.outcome()) {
            match = english_match_at(match.state().text());
        }
    }
    return match;
}

/// Bits 2 and 3 of `info` give the unit, and the halves of `more_info` the time and the increment.
std::optional<ClockReading> clock_in(const CheckerBoardEngine::Turn& turn) {
    constexpr std::array<Milliseconds, 4> units{Milliseconds{0}, Milliseconds{1}, Milliseconds{10},
                                                Milliseconds{100}};
    const Milliseconds unit = units.at(static_cast<unsigned>(turn.info) >> 2U & 3U);
    const auto times = static_cast<std::uint32_t>(turn.more_info);
    return unit.count() > 0
               ? std::optional{ClockReading{unit * (times >> 16U), unit * (times & 0xFFFFU)}}
               : std::nullopt;
}

std::string status_line(StatePtr state, const Decision& decision) {
    std::string line = fmt::format("depth {}  value {}  nodes {}  time {:.1f} s  pv",
                                   decision.depth, decision.score, decision.nodes,
                                   std::chrono::duration<double>{decision.elapsed}.count());
    for (const Move move : decision.line.empty() ? std::vector{decision.move} : decision.line) {
        line += ' ' + state->move_text(move);
        state = state->after(move);
    }
    return line;
}

}  // namespace

CheckerBoardEngine::CheckerBoardEngine(std::filesystem::path tables_folder)
    : tables_folder_{std::move(tables_folder)},
      seed_{std::random_device{}()},
      player_{checkers::ComputerPlayer::with_memory, resources_} {
    checkers::game().tables()->use_folder(tables_folder_, [](const std::string& /*damage*/) {});
}

std::optional<std::string> CheckerBoardEngine::answer(std::string_view command) {
    const std::vector<std::string_view> parts = words(command);
    const std::string verb = parts.empty() ? "" : lowercase(parts[0]);
    if (verb == "name") {
        return "Parlor " PARLOR_VERSION;
    }
    if (verb == "about") {
        return "Parlor " PARLOR_VERSION
               "\n\nAn alpha-beta search with a neural network that learned from its own games.";
    }
    if (verb == "get" && parts.size() == 2) {
        return get(lowercase(parts[1]));
    }
    if (verb == "set" && parts.size() > 2) {
        const std::string_view value =
            trimmed(command.substr(static_cast<std::size_t>(parts[2].data() - command.data())));
        return set(lowercase(parts[1]), value) ? std::optional{fmt::format("{} is set", parts[1])}
                                               : std::nullopt;
    }
    return std::nullopt;
}

std::optional<std::string> CheckerBoardEngine::get(std::string_view option) const {
    constexpr int english_game_type = 21;
    const std::map<std::string_view, int> numbers{{"protocolversion", 2},
                                                  {"gametype", english_game_type},
                                                  {"book", book_},
                                                  {"enable_wld", uses_tables_ ? 1 : 0},
                                                  {"hashsize", resources_.megabytes},
                                                  {"searchthreads", resources_.cores},
                                                  {"cpus", Resources::most_cores()}};
    if (const auto found = numbers.find(option); found != numbers.end()) {
        return std::to_string(found->second);
    }
    return option == "dbpath" ? std::optional{tables_folder_.string()} : std::nullopt;
}

bool CheckerBoardEngine::set(std::string_view option, std::string_view value) {
    const auto number = [&](int least, int most) {
        return static_cast<int>(read_integer(value, option, least, most));
    };
    if (option == "gamehist") {
        history_.reset();
        history_ = read_history(value);
    } else if (option == "book") {
        book_ = number(0, 3);
    } else if (option == "enable_wld") {
        uses_tables_ = number(0, 1) == 1;
    } else if (option == "hashsize") {
        resources_.megabytes = number(1, Resources::most_megabytes());
    } else if (option == "searchthreads") {
        resources_.cores = number(1, Resources::most_cores());
    } else {
        return false;
    }
    return true;
}

CheckerBoardEngine::Result CheckerBoardEngine::play(Board& board, const Turn& turn) {
    const std::string fen = fen_of_board(board, turn.color);
    const bool has_history =
        history_ && checkers::to_fen(checkers::position_of(history_->state())) == fen;
    const Match match = has_history ? *history_ : english_match_at(fen);
    if (match.state().legal_moves().empty()) {
        turn.show("There is no legal move.");
        return Result::Loss;
    }
    const Decision decision = think(match, turn);
    turn.show(status_line(match.state_at(match.ply()), decision));
    board = board_of(checkers::position_of(*match.state().after(decision.move)));
    if (checkers::is_certain(decision.score)) {
        return decision.score > 0 ? Result::Win : Result::Loss;
    }
    return decision.is_known ? Result::Draw : Result::Unknown;
}

Decision CheckerBoardEngine::think(const Match& match, const Turn& turn) {
    std::stop_source stop;
    Request request{
        {.use_book = book_ > 0, .use_tables = uses_tables_},
        ++seed_,
        stop.get_token(),
        [&](const Decision& pass) { turn.show(status_line(match.state_at(match.ply()), pass)); }};
    const std::optional<ClockReading> clock = clock_in(turn);
    if (!clock) {
        constexpr double day = 24 * 60 * 60;
        const std::chrono::duration<double> time{std::clamp(turn.seconds, 0.001, day)};
        request.limits.time = std::chrono::round<Milliseconds>(time);
    }
    player_.allow(resources_);
    auto thinking = std::async(std::launch::async,
                               [&] { return player_.choose_on_clock(match, request, clock); });
    while (thinking.wait_for(Milliseconds{10}) != std::future_status::ready) {
        if (turn.must_play_now()) {
            stop.request_stop();
        }
    }
    return thinking.get();
}

}  // namespace parlor::app
