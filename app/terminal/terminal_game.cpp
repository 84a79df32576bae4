#include "app/terminal/terminal_game.hpp"

#include <array>
#include <iostream>

#include "app/console/escape_codes.hpp"
#include "app/console/printable.hpp"
#include "app/platform/terminal.hpp"
#include "app/session/draw_warning.hpp"
#include "app/session/game_controller.hpp"
#include "app/session/people.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "render/views/common/narrator.hpp"
#include "render/views/common/view.hpp"

namespace parlor::app {
namespace {

/// The engine's messages are written to follow a colon.
std::string as_sentence(std::string_view message) {
    return capitalized(printable(message)) +
           (message.ends_with('.') || message.ends_with('?') ? "" : ".");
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
                        : ask(tr("{name} to move>", {{"name", names()[state().turn().seat]}}));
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

    /// A seat goes by its person's name or else by its side, in its colour.
    [[nodiscard]] SeatNames names() const {
        SeatNames names = SeatNames::of_sides(state());
        for (std::size_t index = 0; index < names.seats.size(); ++index) {
            const std::string name = printable(name_of(session().record().seats[index]));
            SeatNames::Entry& entry = names.seats[index];
            entry.player =
                terminal_.colors.in_color_of(seat_at(index), name.empty() ? entry.side : name);
        }
        return names;
    }

    [[nodiscard]] const render::Narrator& narrator() const {
        return session().record().entry->narrator();
    }

    /// The words, and then how the move is typed.
    [[nodiscard]] std::string with_written_form(const std::string& words, const State& before,
                                                Move move) const {
        const std::string written = narrator().written(before, move);
        return written.empty() ? words : fmt::format("{} ({})", words, written);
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
        game_.start_search(terminal_.resources);
        game_.wait();
        game_.play_found_move();
    }

    void move_played() override {
        const Match& match = session().match();
        const State& before = *match.state_at(match.ply() - 1);
        const Move move = match.move_at(match.ply() - 1);
        // The computer's move will tell of its roll.
        const bool is_told_later =
            before.turn().by_chance && !state().turn().by_chance && !session().awaits_person();
        if (!is_told_later) {
            say(with_written_form(narrator().told(before, move, names()), before, move) + '.');
            pass_on_notice();
        }
        game_changed();
    }

    void hint_found(Move move) override {
        say(tr("Hint: {move}",
               {{"move",
                 with_written_form(narrator().advice(state(), move, names()), state(), move)}}));
        const auto analyst = session().record().entry->make_analyst();
        if (const std::string reason = analyst->justify(session().match(), {&move, 1}, {});
            !reason.empty()) {
            say(reason);
        }
    }

    // The terminal has no command that offers a draw.
    void draw_offered(Seat /*seat*/) override {}
    void draw_declined(Seat /*computer*/) override {}

    /// What the window would say about the last move, such as that a seat is skipped.
    void pass_on_notice() const {
        const SeatNames seat_names = names();
        const render::Scene scene{.match = session().match(),
                                  .theme = render::themes().front(),
                                  .area = {},
                                  .names = &seat_names};
        if (const std::string notice = view_->animate_last_move(scene).notice; !notice.empty()) {
            say(notice + '.');
        }
    }

    void finish() {
        if (!board_is_shown_) {
            show_board();
        }
        const Outcome outcome = session().match().outcome().value();
        // Only a sentence that a file has brought needs to be made printable.
        const std::string reason = narrator().reason(outcome, state(), names());
        say(tr("Game Over! {verdict} {reason}",
               {{"verdict", render::verdict_text(outcome, names())},
                {"reason", reason == reason_text(outcome) ? printable(reason) : reason}}));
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
    // The terminal has no messages, so everybody plays here.
    std::ranges::for_each(record.seats, make_local);
    TerminalGame{std::move(record), save_file, terminal}.run();
}

}  // namespace parlor::app
