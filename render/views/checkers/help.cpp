#include "render/views/checkers/help.hpp"

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/draughts/move_text.hpp"
#include "engine/draughts/position_text.hpp"
#include "render/views/checkers/engine_names.hpp"

namespace parlor::render::views::checkers {
namespace {

/// A picture that suits any rule set. Its squares are those of a board of 8×8 with a dark a1 at the
/// first mover's left hand, and a K before one marks a king.
struct Sketch {
    /// The first mover's pieces, and the other side's. With none, the picture is of the start.
    std::string_view ours{};
    std::string_view theirs{};
    /// The ends of the move to point out, if there is one.
    std::string_view from{};
    std::string_view to{};
    /// On a larger board it lies against the far row, and not in the middle.
    bool needs_far_row = false;
};

Square square_in(const Sketch& sketch, const Rules& rules, std::string_view name) {
    const int width = rules.geometry.width();
    const int margin = (width - board_extent.width) / (sketch.needs_far_row ? 1 : 2);
    const int file = name[name.size() - 2] - 'a' + margin;
    const int rank = name.back() - '1' + margin;
    return rules.square_at({rules.is_mirrored ? width - 1 - file : file, width - 1 - rank}).value();
}

Rule illustrated(const Variant& variant, std::string heading, std::string text,
                 const Sketch& sketch) {
    const Rules& rules = variant.rules();
    Position position = sketch.ours.empty()
                            ? Position::initial_under(variant)
                            : Position{.mover = rules.first_mover, .variant = variant};
    for (const Side side : all_sides) {
        for (const std::string_view name :
             words(side == position.mover ? sketch.ours : sketch.theirs)) {
            const SquareSet square{square_in(sketch, rules, name)};
            position.pieces(side) |= square;
            position.kings |= name.starts_with('K') ? square : SquareSet{};
        }
    }
    Rule rule{std::move(heading), std::move(text), variant.options(), to_fen(position)};
    for (const Route& route : legal_routes(position)) {
        if (!sketch.from.empty() && route.from == square_in(sketch, rules, sketch.from) &&
            route.to == square_in(sketch, rules, sketch.to)) {
            rule.suggestion = route_text(position, route);
        }
    }
    return rule;
}

Rule rule_of_stepping(const Variant& variant) {
    return illustrated(
        variant, tr("Step forward"),
        tr("{side} moves first. A man steps one square diagonally forward. You win when the "
           "other side has no piece, or no move, left.",
           {{"side", label_of(variant.rules().first_mover)}}),
        {.from = "c3", .to = "d4"});
}

Rule rule_of_jumping(const Variant& variant) {
    const bool is_optional = variant.captures_are_optional;
    const std::string heading = is_optional ? tr("Jump if you like") : tr("Jump when you can");
    const std::string text =
        is_optional
            ? tr("Jump over a piece to the empty square behind it, and it is taken. You need "
                 "not capture, but if you do, the same piece jumps on while it can.")
            : tr("Jump over a piece to the empty square behind it, and it is taken. If you can "
                 "capture you must, and the same piece jumps on while it can.");
    if (variant.rules().men_take_backward) {
        return illustrated(variant, heading, text + ' ' + tr("A man captures backwards too."),
                           {"c1 e1 g3", "d4 f4 f8 h8", "g3", "c3"});
    }
    return illustrated(variant, heading, text, {"c1 e1 g3", "f4 d6 f8 h8", "g3", "c7"});
}

Rule rule_of_safe_kings(const Variant& variant) {
    return illustrated(variant, tr("Kings are safe from men"),
                       tr("A man cannot take a king. Only another king can."),
                       {"c3 Kg5", "Kd4 Kf6 b8", "g5", "e7"});
}

Rule rule_of_priority(const Variant& variant) {
    const CapturePriority priority = variant.rules().priority;
    if (priority == CapturePriority::ByKing) {
        return illustrated(
            variant, tr("The king takes first"),
            tr("If a king can capture, a man may not. Otherwise you may choose any capture."),
            {"a3 Kh2", "b4 f4 h8", "h2", "d6"});
    }
    std::string text = tr("Of several captures, you must make one that takes the most pieces.");
    if (priority == CapturePriority::MostPiecesThenKings) {
        text += ' ' + tr("Of those, you must take the most kings.");
    } else if (priority == CapturePriority::Italian) {
        text +=
            ' ' + tr("Of those, you must capture with a king, then take the most kings, and then "
                     "meet a king as early as you can.");
    }
    return illustrated(variant, tr("Take the most"), text, {"c3 g3", "b4 f4 d6 h8", "g3", "c7"});
}

Rule rule_of_kings(const Variant& variant) {
    if (!variant.rules().kings_fly) {
        return illustrated(
            variant, tr("Get a king"),
            tr("A man that reaches the far row is crowned, which ends the turn. A king steps and "
               "jumps backwards as well as forwards."),
            {"c1 Kd8", "a5 e7", "d8", "f6"});
    }
    return illustrated(
        variant, tr("Kings fly"),
        tr("A man that ends its move on the far row is crowned. A king moves and captures "
           "from any distance along a diagonal, and lands on any free square beyond. It must "
           "land where it can capture again, if it can. The pieces that it takes stay in its "
           "way until the move ends."),
        {"Ka1 e1", "d4 g5 b8", "a1", "h4"});
}

Rule rule_of_passing_the_far_row(const Variant& variant) {
    if (variant.rules().crowns_in_passing) {
        return illustrated(
            variant, tr("Crowned on the way"),
            tr("A man that reaches the far row in a capture is crowned at once, and goes on "
               "capturing as a king."),
            {"b6 e1", "c7 g5 h8", "b6", "h4", true});
    }
    return illustrated(
        variant, tr("Not crowned on the way"),
        tr("A man that reaches the far row in a capture must jump on if it can, and then it "
           "stays a man."),
        {"b6 e1", "c7 e7 h8", "b6", "f6", true});
}

Rule rule_of_draws(const Variant& variant) {
    constexpr int usual_repetitions = 3;
    const Rules& rules = variant.rules();
    const auto moves = static_cast<std::uint64_t>(rules.no_progress_moves);
    return illustrated(
        variant, tr("Draws"),
        rules.repetitions == usual_repetitions
            ? tr_plural(
                  "The game is drawn by agreement, when a position comes up for the third time, or "
                  "after {count} move each with no capture and no move by a man.",
                  "The game is drawn by agreement, when a position comes up for the third time, or "
                  "after {count} moves each with no capture and no move by a man.",
                  moves)
            : tr_plural(
                  "The game is drawn by agreement, when a position comes up {times} times, or "
                  "after {count} move each with no capture and no move by a man.",
                  "The game is drawn by agreement, when a position comes up {times} times, or "
                  "after {count} moves each with no capture and no move by a man.",
                  moves, {{"times", rules.repetitions}}),
        {"Kh2", "Ka7"});
}

std::string ending_text(const EndingRule& ending) {
    const MessageArguments places{{"moves", ending.moves},
                                  {"fewest", ending.fewest_pieces},
                                  {"most", ending.most_pieces},
                                  {"kings", ending.fewest_kings}};
    const bool needs_kings = ending.fewest_kings > 1;
    switch (ending.kind) {
        case EndingRule::Kind::KingsOnBothSides:
            return tr(
                "With {fewest} or {most} pieces in all and kings on both sides, the limit is "
                "{moves} moves with no capture and no crowning.",
                places);
        case EndingRule::Kind::LoneKingAgainstLongDiagonal:
            return tr(
                "Once one of {kings} kings holds the long diagonal, they have {moves} moves to "
                "beat a lone king.",
                places);
        case EndingRule::Kind::LoneKingOnLongDiagonal:
            return needs_kings ? tr("{kings} kings have {moves} moves to beat a lone king on the "
                                    "long diagonal.",
                                    places)
                               : tr("{most} pieces that include a king have {moves} moves to beat "
                                    "a lone king on the long diagonal.",
                                    places);
        case EndingRule::Kind::LoneKing: break;
    }
    if (!needs_kings) {
        return tr("Up to {most} pieces that include a king have {moves} moves to beat a lone king.",
                  places);
    }
    return ending.most_pieces > ending.fewest_kings
               ? tr("{kings} or more kings have {moves} moves to beat a lone king.", places)
               : tr("{kings} kings have {moves} moves to beat a lone king.", places);
}

Rule rule_of_endings(const Variant& variant) {
    std::string text;
    for (const EndingRule& ending : variant.rules().endings) {
        text += (text.empty() ? "• " : "\n• ") + ending_text(ending);
    }
    return illustrated(variant, tr("Endings that must be won in time"), text,
                       {"Kc1 Ke1 Kb4", "Kg7"});
}

}  // namespace

Help help(const Options& options) {
    const Variant variant = Variant::of(options);
    const Rules& rules = variant.rules();
    Help page{tr("Click a piece, then a dot, to step diagonally forward. Jump the other side's "
                 "pieces to take them. Take them all to win."),
              {rule_of_stepping(variant)}};
    // The line on a rule set with priorities says which capture must be made.
    const bool is_overruled =
        variant.captures_are_optional && rules.priority != CapturePriority::None;
    if (variant.rule_set != RuleSet::English && !is_overruled) {
        page.summary += '\n' + tr(rules.difference);
    }
    if (variant.captures_are_optional) {
        page.summary += '\n' + tr("In this game nobody has to capture.");
    }
    // The picture that tells a rule set from the others is that of its rarest rule.
    const auto add = [&page](Rule rule, bool is_typical) {
        page.typical_rule = is_typical ? page.rules.size() : page.typical_rule;
        page.rules.push_back(std::move(rule));
    };
    const bool has_usual_board = rules.geometry.width() == board_extent.width;
    add(rule_of_jumping(variant), has_usual_board && rules.men_take_backward);
    if (!rules.men_take_kings) {
        add(rule_of_safe_kings(variant), true);
    }
    if (rules.priority != CapturePriority::None && !variant.captures_are_optional) {
        add(rule_of_priority(variant), has_usual_board && rules.men_take_kings);
    }
    add(rule_of_kings(variant), rules.priority == CapturePriority::MostPiecesThenKings);
    if (rules.men_take_backward) {
        add(rule_of_passing_the_far_row(variant), rules.crowns_in_passing);
    }
    page.rules.push_back(rule_of_draws(variant));
    if (!rules.endings.empty()) {
        page.rules.push_back(rule_of_endings(variant));
    }
    page.options = {{.key = "captures",
                     .place = OptionHelp::Place::More,
                     .notes = {{"forced", tr("If you can take a piece, you must.")},
                               {"optional", tr("You may leave a piece that you could take.")}}}};
    page.players = {{"classic", tr("A plain minimax search that counts the pieces.")}};
    return page;
}

}  // namespace parlor::render::views::checkers
