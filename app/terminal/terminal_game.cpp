#include "app/terminal/terminal_game.hpp"

#include <array>
#include <iostream>

#include "app/console/escape_codes.hpp"
#include "app/console/printable.hpp"
#include "app/platform/terminal.hpp"
#include "app/session/session.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "render/views/common/view.hpp"

namespace parlor::app {
namespace {

/// The engine's messages are written to follow a colon.
std::string as_sentence(std::string_view message) {
    return capitalized(printable(message)) +
           (message.ends_with('.') || message.ends_with('?') ? "" : ".");
}

/// The number in a roll's text: "6" for "d6".
std::string_view face_of(std::string_view roll) {
    const auto digit = roll.find_first_of("0123456789");
    return digit == std::string_view::npos ? roll : roll.substr(digit);
}

TerminalColors ink_for(const Record& record) {
    const std::unique_ptr<render::View> view = record.entry->view_factory()();
    std::vector<render::Color> colours;
    colours.reserve(record.seats.size());
    for (std::size_t seat = 0; seat < record.seats.size(); ++seat) {
        colours.push_back(view->palette(record.match.state(), seat_at(seat)).primary);
    }
    return TerminalColors{colours};
}

class TerminalGame {
public:
    TerminalGame(Record record, SaveFile* save_file, Console console)
        : session_{std::move(record)}, save_file_{save_file}, console_{std::move(console)} {}

    void run() {
        if (save_file_ != nullptr) {
            save_file_->begin(session_.record());
        }
        introduce();
        while (!has_left_) {
            if (session_.match().outcome()) {
                finish();
            } else if (session_.awaits_person() && !state().turn().by_chance) {
                ask(fmt::format("{} to move> ", title(state().turn().seat)));
            } else {
                // With nobody to prompt, this is the spectator's chance to see the board.
                if (session_.people() == 0 && !state().turn().by_chance) {
                    show_board();
                }
                play(session_.next_move()({}).move);
            }
        }
        save();
    }

private:
    struct Word {
        std::string_view name;
        std::string_view short_name;
        void (TerminalGame::*run)();
        std::string_view help;
    };

    static constexpr auto vocabulary() {
        return std::array{
            Word{"moves", "m", &TerminalGame::list_moves, "list the legal moves"},
            Word{"hint", "h", &TerminalGame::hint, "suggest a move"},
            Word{"undo", "u", &TerminalGame::undo, "go back to your last decision"},
            Word{"redo", "r", &TerminalGame::redo, "go forward again"},
            Word{"board", "b", &TerminalGame::show_board, "draw the board again"},
            Word{"resign", "x", &TerminalGame::resign, "give the game up"},
            Word{"help", "?", &TerminalGame::help, "show this list"},
            Word{"quit", "q", &TerminalGame::leave, "leave, as the end of input does"},
        };
    }

    [[nodiscard]] const State& state() const { return session_.state(); }

    [[nodiscard]] std::string title(Seat seat) const {
        return console_.ink.in_colour_of(seat, state().seat_title(seat));
    }

    void say(std::string_view line) const { *console_.output << line << std::endl; }

    void introduce() const {
        say(session_.match().game().info().title);
        for (std::size_t index = 0; index < session_.record().seats.size(); ++index) {
            const Seat seat = seat_at(index);
            say(fmt::format("{}: {}", title(seat),
                            printable(session_.record().occupant_title(seat))));
        }
        if (session_.people() > 0 && !session_.match().outcome()) {
            say("Type a move, or help.");
        }
    }

    /// Reads one line and does what it says.
    void ask(std::string_view prompt) {
        if (!board_is_shown_) {
            show_board();
        }
        *console_.output << prompt << std::flush;
        std::string line;
        if (!std::getline(*console_.input, line)) {
            say("");
            leave();
            return;
        }
        if (!console_.is_interactive) {
            say(printable(trimmed(line)));
        }
        try {
            obey(trimmed(line));
        } catch (const InputError& error) {
            say(as_sentence(error.what()));
        }
    }

    void obey(std::string_view line) {
        const std::string typed = lowercase(line);
        for (const Word& word : vocabulary()) {
            if (typed == word.name || typed == word.short_name) {
                (this->*word.run)();
                return;
            }
        }
        if (session_.match().outcome()) {
            leave();
        } else if (!line.empty()) {
            play(state().read_move(line));
        }
    }

    void play(Move move) {
        const Turn turn = state().turn();
        const std::string text = state().move_text(move);
        session_.play(move);
        const bool goes_on = !session_.match().outcome();
        if (turn.by_chance) {
            say(fmt::format("{} rolls {}{}.", title(turn.seat), face_of(text),
                            goes_on && state().turn().by_chance ? " and cannot move" : ""));
        } else {
            say(fmt::format("{} plays {}{}.", title(turn.seat), text,
                            goes_on && state().turn().seat == turn.seat ? " and goes again" : ""));
            pass_on_notice();
        }
        note_change();
    }

    /// What the window would say about the last move, such as that a seat is skipped.
    void pass_on_notice() const {
        const render::Scene scene{session_.match(), render::themes().front(), {}};
        if (const std::string notice = view_->animate_last_move(scene).notice; !notice.empty()) {
            say(as_sentence(notice));
        }
    }

    void finish() {
        if (!board_is_shown_) {
            show_board();
        }
        const Outcome outcome = session_.match().outcome().value();
        say(fmt::format("Game Over! {} {}",
                        outcome.winner ? title(*outcome.winner) + " wins!" : "It is a draw.",
                        printable(reason_text(outcome))));
        if (console_.is_interactive && session_.can_undo()) {
            ask("Type undo to play on, or press Enter to leave> ");
        } else {
            leave();
        }
    }

    void note_change() {
        board_is_shown_ = false;
        try {
            save();
        } catch (const InputError& error) {
            // The game goes on, and the next move tries again.
            say(as_sentence(error.what()));
        }
    }

    void save() const {
        const std::string news = save_file_ != nullptr ? save_file_->save(session_.record()) : "";
        if (!news.empty()) {
            say(as_sentence(news));
        }
    }

    void require_unfinished() const {
        if (session_.match().outcome()) {
            throw InputError{"there are no moves left"};
        }
    }

    void list_moves() {
        constexpr std::size_t line_width = 78;
        require_unfinished();
        std::string line;
        for (const Move move : state().legal_moves()) {
            const std::string text = state().move_text(move);
            if (!line.empty() && line.size() + text.size() > line_width) {
                say(std::exchange(line, ""));
            }
            line += (line.empty() ? "" : "  ") + text;
        }
        say(line);
    }

    void hint() {
        require_unfinished();
        const Move move = session_.advice(session_.match().ply())({}).move;
        say(fmt::format("Hint: {}", state().move_text(move)));
    }

    void undo() {
        if (!session_.can_undo()) {
            throw InputError{"there is nothing to undo"};
        }
        session_.undo();
        note_change();
    }

    void redo() {
        if (!session_.can_redo()) {
            throw InputError{"there is nothing to redo"};
        }
        session_.redo();
        note_change();
    }

    void resign() {
        require_unfinished();
        const auto seat = session_.seat_to_resign();
        if (!seat) {
            throw InputError{"only one of two players can resign; quit leaves any game"};
        }
        session_.resign(*seat);
        note_change();
    }

    void show_board() {
        *console_.output << '\n' << console_.ink.draw(state().diagram());
        board_is_shown_ = true;
    }

    void help() {
        if (!session_.match().outcome()) {
            say(fmt::format("Type a move, such as {}, or one of these:",
                            state().move_text(state().nth_move(0))));
        }
        for (const Word& word : vocabulary()) {
            say(fmt::format("  {:<7}{}  {}", word.name, word.short_name, word.help));
        }
    }

    void leave() { has_left_ = true; }

    Session session_;
    std::unique_ptr<render::View> view_ = session_.record().entry->view_factory()();
    SaveFile* save_file_;
    Console console_;
    bool board_is_shown_ = false;
    bool has_left_ = false;
};

}  // namespace

Console standard_console(const Record& record) {
    return {&std::cin, &std::cout, supports_color(stdout) ? ink_for(record) : TerminalColors{},
            is_terminal(stdin)};
}

void play_in_terminal(Record record, SaveFile* save_file, const Console& console) {
    TerminalGame{std::move(record), save_file, console}.run();
}

}  // namespace parlor::app
