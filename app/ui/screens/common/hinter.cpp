#include "app/ui/screens/common/hinter.hpp"

#include <utility>

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {

void Hinter::give(std::vector<Move> line) {
    const bool is_first_step = board_.suggestions().empty();
    board_.suggest({{.move = line.front(), .is_nudge = is_first_step}});
    owes_words_ = true;
    if (is_first_step) {
        reason_.clear();
        finder_.start([&entry = board_.entry(), at = board_.match(),
                       line = std::move(line)](const std::stop_token& stop) {
            return entry.make_analyst()->justify(at, line, stop);
        });
    }
}

std::optional<std::string> Hinter::take_words() {
    if (board_.suggestions().empty()) {
        cancel();
        owes_words_ = false;
    }
    if (auto reason = finder_.take()) {
        reason_ = *std::move(reason);
    }
    if (finder_.is_pending() || !std::exchange(owes_words_, false)) {
        return std::nullopt;
    }
    const Suggestion& hint = board_.suggestions().front();
    if (hint.is_nudge) {
        return reason_.empty()
                   ? tr("Look here. Ask again to see the move.")
                   : tr("Look here. {reason} Ask again to see the move.", {{"reason", reason_}});
    }
    const std::string move = capitalized(board_.advice(board_.match().state(), hint.move)) + '.';
    return reason_.empty() ? move : move + ' ' + reason_;
}

}  // namespace parlor::app::ui
