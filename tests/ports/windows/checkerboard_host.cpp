// Loads an engine as CheckerBoard does, lets it play both sides of a game, and prints the status
// line and the board after each move. It shares no code with Parlor.

#include <array>
#include <iostream>
#include <string>

#include <windows.h>

namespace {

using Board = std::array<std::array<int, 8>, 8>;
using EngineCommand = int(WINAPI*)(const char*, char*);
using GetMove = int(WINAPI*)(Board*, int, double, char*, int*, int, int, void*);

constexpr int white = 1;
constexpr int black = 2;
constexpr int man = 4;
constexpr int king = 8;

int& square(Board& board, std::size_t number) {
    const std::size_t row = (number - 1) / 4;
    return board.at(2 * (3 - (number - 1) % 4) + row % 2).at(row);
}

std::string fen_of(Board& board, int mover) {
    std::string fen = mover == white ? "W" : "B";
    for (const int color : {white, black}) {
        fen += color == white ? ":W" : ":B";
        const std::size_t start = fen.size();
        for (std::size_t number = 1; number <= 32; ++number) {
            if (const int piece = square(board, number); (piece & color) != 0) {
                fen += fen.size() > start ? "," : "";
                fen += ((piece & king) != 0 ? "K" : "") + std::to_string(number);
            }
        }
    }
    return fen;
}

template <typename Function>
Function function_in(HMODULE library, const char* name) {
    return reinterpret_cast<Function>(reinterpret_cast<void (*)()>(GetProcAddress(library, name)));
}

}  // namespace

int main(int count, char** arguments) {
    HMODULE library = count == 2 ? LoadLibraryA(arguments[1]) : nullptr;
    const auto command = function_in<EngineCommand>(library, "enginecommand");
    const auto get_move = function_in<GetMove>(library, "getmove");
    if (command == nullptr || get_move == nullptr) {
        std::cerr << "Name the library of an engine.\n";
        return 1;
    }
    std::array<char, 1024> text{};
    for (const char* const asked : {"name", "get protocolversion", "set book 0", "dance"}) {
        std::cout << command(asked, text.data()) << ' ' << text.data() << '\n';
    }
    Board board{};
    for (std::size_t number = 1; number <= 12; ++number) {
        square(board, number) = black | man;
        square(board, 33 - number) = white | man;
    }
    constexpr int unknown = 3;
    // Two seconds on the clock and 10 more milliseconds a move, in units of a millisecond.
    constexpr int has_clock = 1 << 2;
    constexpr int clock = 2000 << 16 | 10;
    int result = unknown;
    for (int ply = 0, mover = black; ply < 60 && result == unknown; ++ply) {
        command(("set gamehist " + fen_of(board, mover)).c_str(), text.data());
        int play_now = 0;
        result = get_move(&board, mover, 0.02, text.data(), &play_now,
                          mover == white ? has_clock : 0, clock, nullptr);
        mover = white + black - mover;
        std::cout << fen_of(board, mover) << ' ' << text.data() << '\n';
    }
    return FreeLibrary(library) != 0 ? 0 : 1;
}
