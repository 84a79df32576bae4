#include "tests/conformance/suite.hpp"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "app/session/game_kind.hpp"
#include "app/ui/dialogs/rule_picture.hpp"
#include "engine/core/random.hpp"
#include "render/offscreen/offscreen_renderer.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"

namespace parlor::testing {
namespace {

constexpr std::size_t most_plies = 20'000;

/// The defaults, then each option at each of its choices or at both ends of its range.
std::vector<Options> option_samples(const GameInfo& info) {
    std::vector<Options> samples{{}, {}, {}};
    for (const OptionSpec& spec : info.options) {
        for (const auto& choice : spec.choices) {
            samples.push_back({{spec.key, choice.value}});
        }
        if (spec.kind != OptionSpec::Kind::Choice) {
            samples.push_back({{spec.key, std::to_string(spec.min)}});
            samples.push_back({{spec.key, std::to_string(largest_value(spec, Frontend::Screen))}});
        }
        if (spec.kind == OptionSpec::Kind::Size) {
            samples.push_back({{spec.key, size_text({spec.max, spec.min})}});
        }
    }
    return samples;
}

void expect_moves_round_trip(const State& state) {
    const std::vector<Move> moves = state.legal_moves();
    EXPECT_EQ(moves.empty(), state.outcome().has_value());
    EXPECT_EQ(state.move_count(), moves.size());
    std::set<std::string> texts;
    for (const Move move : moves) {
        const std::string text = state.move_text(move);
        EXPECT_TRUE(state.is_legal(move)) << text;
        EXPECT_EQ(words(text).size(), 1U) << text;
        EXPECT_TRUE(state.read_move(text) == move) << text;
        texts.insert(text);
    }
    EXPECT_EQ(texts.size(), moves.size());
}

void expect_position_round_trips(const Game& game, const State& state) {
    const StatePtr reread = game.read_position(
        state.text(), resolve_options(game.info().options, state.options(), Frontend::Screen));
    EXPECT_EQ(reread->text(), state.text());
    EXPECT_EQ(reread->seat_names(), state.seat_names());
    EXPECT_EQ(moves_text(*reread), moves_text(state));
    EXPECT_TRUE(reread->outcome() == state.outcome());
    EXPECT_TRUE(state.outcome() || reread->turn() == state.turn());
}

/// Moves from elsewhere in the same game are the likeliest to slip through.
void expect_illegal_moves_refused(Match& match, Random& random) {
    const std::size_t ply = match.ply();
    const Move other_move = match.move_at(random.below(match.length()));
    const std::vector<Move> legal = match.state().legal_moves();
    if (std::ranges::find(legal, other_move) == legal.end()) {
        EXPECT_NE(error_of([&] { match.play(other_move); }), "(accepted)");
    }
    for (const std::string_view nonsense : {"", "?", "99999999999999999999999,-1", "\xff"}) {
        EXPECT_NE(error_of([&] { match.play(nonsense); }), "(accepted)") << nonsense;
    }
    EXPECT_EQ(match.ply(), ply);
}

void expect_game_conforms(Match match, Random& random) {
    const std::size_t seats = match.state().seat_names().size();
    ASSERT_TRUE(seats >= 2 && seats <= max_seats);
    std::vector<std::string> texts{match.state().text()};
    while (!match.outcome()) {
        SCOPED_TRACE(texts.back());
        ASSERT_LT(match.ply(), most_plies);
        ASSERT_LT(index_of(match.state().turn().seat), seats);
        match.play(random.pick(match.state().legal_moves()));
        texts.push_back(match.state().text());
        // A long game is sampled, to keep the suite quick.
        if (match.ply() < 60 || match.outcome() || random.percent(10)) {
            expect_moves_round_trip(match.state());
            expect_position_round_trips(match.game(), match.state());
            expect_illegal_moves_refused(match, random);
        }
    }
    EXPECT_FALSE(match.outcome()->reason.empty());
    if (const auto by_rules = match.state().outcome()) {
        EXPECT_EQ(match.state().final_winner(), by_rules->winner);
    }
    EXPECT_LT(index_of(match.outcome()->winner.value_or(Seat::First)), seats);
    EXPECT_GT(match.state().diagram().tiles.extent().width, 0);

    for (std::size_t ply = match.length(); ply-- > 0;) {
        match.go_to(ply);
        ASSERT_EQ(match.state().text(), texts[ply]);
        ASSERT_FALSE(match.outcome());
    }
}

/// Some way into a random game, with a seat to decide.
Match random_decision_point(Match match, Random& random, int plies) {
    std::size_t last_decision = 0;
    for (int ply = 0; !match.outcome() && (ply <= plies || last_decision == 0); ++ply) {
        last_decision = match.state().turn().by_chance ? last_decision : match.ply();
        match.play(random.pick(match.state().legal_moves()));
    }
    match.go_to(last_decision);
    return match;
}

void expect_player_conforms(const PlayerKind& kind, const Match& match, int level) {
    SCOPED_TRACE(kind.name + " at level " + std::to_string(level) + " in " + match.state().text());
    Request request{.limits = {.level = level, .nodes = 500}, .seed = 7};
    const Decision decision = kind.make()->choose(match, request);
    EXPECT_TRUE(match.state().is_legal(decision.move));
    EXPECT_TRUE(decision.win_chance >= 0 && decision.win_chance <= 1);
    EXPECT_TRUE(kind.make()->choose(match, request).move == decision.move);

    const std::stop_source stopped;
    stopped.request_stop();
    request = {.limits = {.level = level, .time = std::chrono::hours{1}},
               .stop = stopped.get_token()};
    EXPECT_TRUE(match.state().is_legal(kind.make()->choose(match, request).move));
}

constexpr int view_sample_side = 120;

void expect_help_conforms(const GameKind& kind) {
    const Help help = kind.entry().help_factory()(kind.options());
    EXPECT_NE(help.summary, "");
    EXPECT_LT(help.typical_rule, help.rules.size());
    Fonts fonts;
    const Image blank{view_sample_side, view_sample_side};
    for (const Rule& rule : help.rules) {
        Image picture{view_sample_side, view_sample_side};
        paint_rule_picture(Canvas{picture, fonts}, themes().front(), kind.entry(), rule);
        EXPECT_FALSE(picture == blank) << rule.heading;
        EXPECT_EQ((GameKind{kind.entry(), rule.options}), kind) << rule.heading;
    }
}

void expect_moves_show(const GameKind& kind, Random& random) {
    Match match = match_of(kind.game(), "", "", kind.options());
    const auto renderer = [&] {
        return OffscreenRenderer::fitted_to(kind.entry().view_factory()(), match, view_sample_side);
    };
    OffscreenRenderer animated = renderer();
    OffscreenRenderer still = renderer();
    while (!match.outcome() && match.ply() < 24) {
        SCOPED_TRACE(match.state().text());
        const bool is_roll = match.state().turn().by_chance;
        const Image before = still.draw(match);
        match.play(random.pick(match.state().legal_moves()));
        animated.draw(match, animated.animate_last_move(match) / 2);
        EXPECT_TRUE(animated.draw(match) == still.draw(match));
        EXPECT_TRUE(is_roll || !(still.picture() == before));
    }
}

}  // namespace

void expect_view_conforms(const CatalogEntry& entry) {
    Random random{3};
    for (const GameKind& kind : GameKind::all_of(entry)) {
        SCOPED_TRACE(kind.name());
        expect_help_conforms(kind);
        expect_moves_show(kind, random);
    }
}

void expect_rules_conform(const CatalogEntry& entry) {
    Random random{1};
    for (const Options& options : option_samples(entry.info())) {
        const Match match = match_of(entry.game(), "", "", options);
        expect_moves_round_trip(match.state());
        expect_position_round_trips(entry.game(), match.state());
        expect_game_conforms(match, random);
    }
    const Options defaults = resolve_options(entry.info().options, {}, Frontend::Screen);
    for (const std::string_view nonsense : {"", "nonsense", "::::", "\xff\xfe"}) {
        EXPECT_NE(error_of([&] { return entry.game().read_position(nonsense, defaults); }),
                  "(accepted)");
    }
}

void expect_players_conform(const CatalogEntry& entry) {
    EXPECT_EQ(entry.players().front().name, main_player);
    Random random{2};
    for (const int plies : {3, 12, 40}) {
        const Match match = random_decision_point(match_of(entry.game()), random, plies);
        for (const PlayerKind& kind : entry.players()) {
            for (const int level : {min_level, 6, max_level}) {
                expect_player_conforms(kind, match, level);
            }
        }
    }
    for (const OptionSpec& spec : entry.info().options) {
        for (const auto& choice : spec.choices) {
            const Match match = random_decision_point(
                match_of(entry.game(), "", "", {{spec.key, choice.value}}), random, 20);
            for (const PlayerKind& kind : entry.players()) {
                expect_player_conforms(kind, match, min_level);
                expect_player_conforms(kind, match, max_level);
            }
        }
    }
}

}  // namespace parlor::testing
