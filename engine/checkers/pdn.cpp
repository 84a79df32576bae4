#include "engine/checkers/pdn.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/checkers/state.hpp"

namespace parlor::checkers {
namespace {

std::string tag_line(std::string_view name, std::string_view value) {
    std::string escaped;
    for (const char c : value) {
        if (c == '"' || c == '\\') {
            escaped += '\\';
        }
        escaped += c == '\n' || c == '\r' ? ' ' : c;
    }
    return fmt::format("[{} \"{}\"]\n", name, escaped);
}

/// The first figure is Black's, because Black moves first.
std::string result_token(const std::optional<Outcome>& outcome) {
    if (!outcome) {
        return "*";
    }
    if (!outcome->winner) {
        return "1/2-1/2";
    }
    return outcome->winner == seat_of(Side::Black) ? "1-0" : "0-1";
}

std::vector<std::string> numbered_moves(const Match& match) {
    std::vector<std::string> tokens;
    int number = 1;
    for (std::size_t ply = 0; ply < match.ply(); ++ply) {
        const State& state = *match.state_at(ply);
        const std::string move = state.move_text(match.move_at(ply));
        if (position_of(state).mover == Side::Black) {
            tokens.push_back(fmt::format("{}. {}", number, move));
        } else {
            tokens.push_back(ply == 0 ? "1... " + move : move);
            ++number;
        }
    }
    return tokens;
}

std::string wrapped(const std::vector<std::string>& tokens) {
    constexpr std::size_t line_width = 79;
    std::string text;
    std::size_t line_start = 0;
    for (const std::string& token : tokens) {
        if (text.size() - line_start + 1 + token.size() > line_width) {
            text += '\n';
            line_start = text.size();
        } else if (!text.empty()) {
            text += ' ';
        }
        text += token;
    }
    return text + '\n';
}

}  // namespace

std::string Pdn::write(const Match& match, const Heading& heading) const {
    std::string date = heading.date.empty() ? "????.??.??" : heading.date;
    std::ranges::replace(date, '-', '.');
    const std::string result = result_token(match.outcome());

    std::string tags = tag_line("Event", "Parlor game") + tag_line("Date", date) +
                       tag_line("Black", heading.players.at(0)) +
                       tag_line("White", heading.players.at(1)) + tag_line("Result", result) +
                       tag_line("GameType", "21");
    if (const State& start = *match.state_at(0); position_of(start) != Position::initial()) {
        tags += tag_line("FEN", start.text());
    }
    std::vector<std::string> tokens = numbered_moves(match);
    tokens.push_back(result);
    return tags + '\n' + wrapped(tokens);
}

}  // namespace parlor::checkers
