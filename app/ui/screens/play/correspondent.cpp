#include "app/ui/screens/play/correspondent.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/session/people.hpp"
#include "app/storage/message_code.hpp"
#include "app/storage/move_message.hpp"
#include "engine/core/translation.hpp"
#include "render/views/common/narrator.hpp"

namespace parlor::app::ui {
namespace {

/// The sender's last move, or else that they have begun a game.
std::string news_in(const MoveMessage& message, const SeatNames& names) {
    const Match& match = message.game.match;
    for (std::size_t ply = match.ply(); ply-- > 0;) {
        if (const State& before = *match.state_at(ply); before.turn().seat == message.sender) {
            return message.game.entry->narrator().told(before, match.move_at(ply), names) + '.';
        }
    }
    return tr("{name} invites you to a game.", {{"name", names[message.sender]}});
}

std::string readable_line(const MoveMessage& message) {
    const Record& game = message.game;
    const State& state = game.match.state();
    const SeatNames names = names_of(game.seats, state);
    std::string line = game.kind().title() + ':';
    if (!game.match.conclusion()) {
        line += ' ' + news_in(message, names);
    }
    if (const auto outcome = game.match.outcome()) {
        return fmt::format("{} {} {}", line, game.entry->narrator().reason(*outcome, state, names),
                           verdict_text(*outcome, names));
    }
    if (game.correspondence && game.correspondence->draw_offer) {
        line += ' ' + tr("{name} offers a draw.", {{"name", names[message.sender]}});
    }
    return line + ' ' + tr("{name} is to move.", {{"name", names[state.turn().seat]}});
}

}  // namespace

void Correspondent::send() {
    // The game is marked as sent only once its message has been made.
    Record sent = record();
    const MoveMessage message = send_game(sent);
    const std::string site = preferences_.site();
    const std::string code = code_of(message);
    platform_.set_clipboard(
        fmt::format("{}\n{}\n{}", readable_line(message),
                    site.empty() ? tr("Copy this whole message, and paste it into Parlor.")
                                 : tr("Open this link, or paste this whole message into Parlor."),
                    site.empty() ? code : link_with_code(site, code)));
    game_.suspend();
    game_.amend([&](Record& own) { own = std::move(sent); });
    callbacks_.on_change();
    toasts_.show(tr("The message is copied. Paste it into a mail or a chat"));
}

void Correspondent::play_here() {
    game_.amend(
        [](Record& own) { make_local(own.seats[index_of(own.match.state().turn().seat)]); });
    callbacks_.on_change();
}

Action Correspondent::send_action() {
    return {"send_move",
            record().match.conclusion() ? tr("Send the result") : tr("Send my move"),
            {{SDLK_m, true}},
            [this] { send(); },
            sender_in(record()).has_value()};
}

std::vector<Action> Correspondent::actions() {
    if (std::ranges::count_if(record().seats, is_human) < 2) {
        return {};
    }
    std::vector<Action> all{send_action()};
    if (game_.session().awaits_remote()) {
        all.push_back({"play_here", tr("Play this seat here"), {}, [this] { play_here(); }});
    }
    return all;
}

std::optional<Button> Correspondent::next_step() {
    if (is_due_to_send(record())) {
        Button send = send_action().button();
        send.style = Button::Style::Primary;
        if (record().match.ply() == 0 && !record().match.outcome()) {
            send.label = tr("Send an invitation");
        }
        return send;
    }
    if (!game_.session().awaits_remote()) {
        return std::nullopt;
    }
    return Button{.id = "paste_reply",
                  .label = tr("Paste the reply"),
                  .action = callbacks_.paste,
                  .tooltip = tr("Copy the message that you were sent, and paste it here (Ctrl+V)")};
}

}  // namespace parlor::app::ui
