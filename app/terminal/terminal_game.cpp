#include "app/terminal/terminal_game.hpp"

#include <array>
#include <iostream>

#include "app/console/escape_codes.hpp"
#include "app/console/printable.hpp"
#include "app/platform/terminal.hpp"
#include "app/session/draw_warning.hpp"
#include "app/session/game_controller.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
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

TerminalColors colors_for(const Record& record) {
    const std::unique_ptr<render::View> view = record.entry->view_factory()();
    std::vector<render::Color> seat_colors;
    seat_colors.reserve(record.seats.size());
    for (std::size_t seat = 0; seat < record.seats.size(); ++seat) {
        seat_colors.push_back(view->palette(record.match.state(), seat_at(seat)).primary);
    }
    return TerminalColors{seat_colors};
}

class TerminalGame final : GameObserver {
public:
    TerminalGame(Record record, SaveFile* save_file, Terminal terminal)
        : game_{std::move(record), *this}, save_file_{save_file}, terminal_{std::move(terminal)} {}

    void run() {
        if (save_file_ != nullptr) {
            save_file_->begin(session().record());
        }
        introduce();
        while (!has_left_) {
            switch (game_.phase()) {
                case GameController::Phase::Over: finish(); break;
                case GameController::Phase::PersonToAct:
                    state().turn().by_chance
                        ? game_.roll()
                        : ask(tr("{side} to move>", {{"side", title(state().turn().seat)}}));
                    break;
                default: let_computer_act();
            }
        }
        save();
    }

private:
    struct Command {
        std::string_view name;
        std::string_view short_name;
        void (TerminalGame::*run)();
        std::string_view help;
    };

    static constexpr auto commands() {
        return std::array{
            Command{"moves", "m", &TerminalGame::list_moves, tr_later("list the legal moves")},
            Command{"hint", "h", &TerminalGame::hint, tr_later("suggest a move")},
            Command{"undo", "u", &TerminalGame::undo, tr_later("go back to your last decision")},
            Command{"redo", "r", &TerminalGame::redo, tr_later("go forward again")},
            Command{"board", "b", &TerminalGame::show_board, tr_later("draw the board again")},
            Command{"resign", "x", &TerminalGame::resign, tr_later("give the game up")},
            Command{"help", "?", &TerminalGame::help, tr_later("show this list")},
            Command{"quit", "q", &TerminalGame::leave, tr_later("leave, as the end of input does")},
        };
    }

    [[nodiscard]] const Session& session() const { return game_.session(); }
    [[nodiscard]] const State& state() const { return session().state(); }

    [[nodiscard]] std::string title(Seat seat) const {
        return terminal_.colors.in_color_of(seat, state().seat_label(seat));
    }

    void say(std::string_view line) const { *terminal_.output << line << std::endl; }

    void introduce() const {
        say(session().record().kind().title());
        for (std::size_t index = 0; index < session().record().seats.size(); ++index) {
            const Seat seat = seat_at(index);
            say(fmt::format("{}: {}", title(seat),
                            printable(session().record().occupant_title(seat))));
        }
        if (session().people() > 0 && !session().match().outcome()) {
            say(tr("Type a move, or help."));
        }
    }

    /// Reads one line and does what it says.
    void ask(std::string_view prompt) {
        if (!board_is_shown_) {
            show_board();
        }
        *terminal_.output << prompt << ' ' << std::flush;
        std::string line;
        if (!std::getline(*terminal_.input, line)) {
            say("");
            leave();
            return;
        }
        if (!terminal_.is_interactive) {
            say(printable(trimmed(line)));
        }
        try {
            run_line(trimmed(line));
        } catch (const InputError& error) {
            say(as_sentence(error.what()));
        }
    }

    void run_line(std::string_view line) {
        const std::string typed = lowercase(line);
        for (const Command& command : commands()) {
            if (typed == command.name || typed == command.short_name) {
                (this->*command.run)();
                return;
            }
        }
        if (session().match().outcome()) {
            leave();
        } else if (!line.empty()) {
            game_.play(state().read_move(line));
        }
    }

    void let_computer_act() {
        // With nobody to prompt, this is the spectator's chance to see the board.
        if (session().people() == 0 && !state().turn().by_chance) {
            show_board();
        }
        game_.start_search();
        game_.wait();
        game_.play_found_move();
    }

    void move_played() override {
        const Match& match = session().match();
        const State& before = *match.state_at(match.ply() - 1);
        const Turn turn = before.turn();
        const std::string move = before.move_text(match.move_at(match.ply() - 1));
        const bool goes_on = !match.outcome();
        if (turn.by_chance) {
            say(tr(goes_on && state().turn().by_chance
                       ? tr_later("{side} rolls {number} and cannot move.")
                       : tr_later("{side} rolls {number}."),
                   {{"side", title(turn.seat)}, {"number", face_of(move)}}));
        } else {
            say(tr(goes_on && state().turn().seat == turn.seat
                       ? tr_later("{side} plays {move} and goes again.")
                       : tr_later("{side} plays {move}."),
                   {{"side", title(turn.seat)}, {"move", move}}));
            pass_on_notice();
        }
        game_changed();
    }

    void hint_found(Move move) override {
        say(tr("Hint: {move}", {{"move", state().move_text(move)}}));
    }

    // The terminal has no command that offers a draw.
    void draw_offered(Seat /*seat*/) override {}
    void draw_declined(Seat /*computer*/) override {}

    /// What the window would say about the last move, such as that a seat is skipped.
    void pass_on_notice() const {
        const render::Scene scene{session().match(), render::themes().front(), {}};
        if (const std::string notice = view_->animate_last_move(scene).notice; !notice.empty()) {
            say(as_sentence(notice));
        }
    }

    void finish() {
        if (!board_is_shown_) {
            show_board();
        }
        const Outcome outcome = session().match().outcome().value();
        const std::string reason = printable(reason_text(outcome));
        say(outcome.winner ? tr("Game Over! {side} wins! {reason}",
                                {{"side", title(*outcome.winner)}, {"reason", reason}})
                           : tr("Game Over! It is a draw. {reason}", {{"reason", reason}}));
        if (terminal_.is_interactive && session().can_undo()) {
            ask(tr("Type undo to play on, or press Enter to leave>"));
        } else {
            leave();
        }
    }

    void game_changed() override {
        board_is_shown_ = false;
        try {
            save();
        } catch (const InputError& error) {
            // The game goes on, and the next move tries again.
            say(as_sentence(error.what()));
        }
    }

    void save() const {
        const std::string report =
            save_file_ != nullptr ? save_file_->save(session().record()) : "";
        if (!report.empty()) {
            say(as_sentence(report));
        }
    }

    void require_unfinished() const {
        if (session().match().outcome()) {
            throw InputError{tr("there are no moves left")};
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
        game_.ask_for_hint();
        game_.wait();
    }

    void undo() {
        if (!session().can_undo()) {
            throw InputError{tr("there is nothing to undo")};
        }
        game_.undo();
    }

    void redo() {
        if (!session().can_redo()) {
            throw InputError{tr("there is nothing to redo")};
        }
        game_.redo();
    }

    void resign() {
        require_unfinished();
        if (!game_.can_resign()) {
            throw InputError{tr("only one of two players can resign; quit leaves any game")};
        }
        game_.resign();
    }

    void show_board() {
        *terminal_.output << '\n' << terminal_.colors.draw(state().diagram());
        if (const auto warning = DrawWarning::of(session().match())) {
            say(fmt::format("{}. {}", warning->headline, warning->explanation));
        }
        board_is_shown_ = true;
    }

    void help() {
        if (!session().match().outcome()) {
            say(tr("Type a move, such as {move}, or one of these:",
                   {{"move", state().move_text(state().nth_move(0))}}));
        }
        for (const Command& command : commands()) {
            say(fmt::format("  {:<7}{}  {}", command.name, command.short_name, tr(command.help)));
        }
    }

    void leave() { has_left_ = true; }

    GameController game_;
    std::unique_ptr<render::View> view_ = session().record().entry->view_factory()();
    SaveFile* save_file_;
    Terminal terminal_;
    bool board_is_shown_ = false;
    bool has_left_ = false;
};

}  // namespace

Terminal standard_terminal(const Record& record) {
    return {&std::cin, &std::cout, supports_color(stdout) ? colors_for(record) : TerminalColors{},
            is_terminal(stdin)};
}

void play_in_terminal(Record record, SaveFile* save_file, const Terminal& terminal) {
    TerminalGame{std::move(record), save_file, terminal}.run();
}

}  // namespace parlor::app
