#include "engine/checkers/pdn/layout.hpp"

#include <algorithm>

#include "engine/checkers/pdn/replay.hpp"
#include "engine/checkers/pdn/resolve.hpp"
#include "engine/checkers/pdn/tags.hpp"

namespace parlor::checkers::pdn {

bool open_another_game(std::span<const Token> moves, const WrittenGame& game) {
    if (moves.size() < 2 || !can_play(Position::initial_under({game.dialect.rule_set}), moves)) {
        return false;
    }
    const Replay so_far = replay(game, read_header(game).start, nullptr);
    return so_far.flaw || !can_play(so_far.end, moves);
}

bool runs_down_columns(const WrittenGame& game, const Position& start, std::size_t legal_plies) {
    constexpr std::size_t lines_to_try = 4;
    std::vector<std::vector<Token>> lines;
    const char* passed = nullptr;
    for (const Token& token : game.body) {
        if (token.kind != Token::Kind::Move) {
            continue;
        }
        if (passed == nullptr || std::find(passed, token.end(), '\n') != token.end()) {
            if (lines.size() == lines_to_try) {
                break;
            }
            lines.emplace_back();
        }
        lines.back().push_back(token);
        passed = token.end();
    }
    if (lines.size() < 2 || legal_plies >= lines.front().size()) {
        return false;
    }
    // A column holds one move or a pair.
    for (std::size_t width = 1; width <= std::min<std::size_t>(legal_plies, 2); ++width) {
        std::vector<Token> column;
        for (const std::span<const Token> line : lines) {
            std::ranges::copy(line.first(std::min(width, line.size())), std::back_inserter(column));
        }
        if (column.size() > 2 && can_play(start, column)) {
            return true;
        }
    }
    return false;
}

}  // namespace parlor::checkers::pdn
