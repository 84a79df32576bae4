#include "engine/checkers/book/drop_out.hpp"

#include <algorithm>
#include <ranges>

#include "engine/checkers/book/ballot_positions.hpp"
#include "engine/checkers/score.hpp"

namespace parlor::checkers {
namespace {

/// A number of imagined games. It is whole, so that every machine grows the same book.
using GameCount = std::uint64_t;

constexpr GameCount games_from_each_ballot = GameCount{1} << 50U;
constexpr GameCount games_from_the_start = 40 * games_from_each_ballot;

/// A move that loses so much is a mistake worth refuting, if it looks safe.
constexpr int least_refuted_loss = 20;
/// One game in so many makes each such mistake.
constexpr GameCount games_for_a_mistake = 40;
/// A refutation is finished once its score is this high and it has won a piece.
constexpr int refuted_score = 60;

/// How often a good player makes a move, against the best move. It halves with every three
/// hundredths of a man that the move loses, which is about how far a search's scores are off.
GameCount popularity_of_loss(int loss) {
    constexpr std::array<GameCount, 3> steps{4096, 3251, 2580};
    const auto halvings = static_cast<unsigned>(loss / 3);
    return halvings > 12 ? 0 : steps.at(static_cast<std::size_t>(loss % 3)) >> halvings;
}

/// The imagined games that reach a position.
struct Arrivals {
    /// Neither side has made a mistake.
    GameCount sound = 0;
    /// The mover is refuting a mistake.
    GameCount refuting = 0;
    /// The mover has made one.
    GameCount defending = 0;
    /// The lowest score that a move to this position has.
    int score_before = infinite_score;

    [[nodiscard]] GameCount total() const { return sound + refuting + defending; }
};

bool has_finished_refuting(const BookGraph::Node& node) {
    const Position& position = node.position;
    return node.best().score >= refuted_score &&
           position.pieces(position.mover).size() > position.pieces(other(position.mover)).size();
}

/// Shares the games that reach a position among its moves.
void pass_games_on(const BookGraph::Node& node, Arrivals here, std::vector<Arrivals>& arrivals) {
    const BookGraph::Link& best = node.best();
    GameCount all_popularity = 0;
    for (const BookGraph::Link& link : node.links) {
        all_popularity += popularity_of_loss(best.score - link.score);
    }
    // The sound games of a position that is already decided only slowly show anything new.
    const GameCount sound = std::abs(best.score) >= refuted_score ? here.sound / 2 : here.sound;
    const GameCount sound_share = sound / all_popularity;
    const GameCount defending_share = here.defending / all_popularity;
    for (const BookGraph::Link& link : node.links) {
        if (!link.is_followed) {
            continue;
        }
        const int loss = best.score - link.score;
        Arrivals& there = arrivals[link.to];
        there.score_before = std::min(there.score_before, link.score);
        there.sound += sound_share * popularity_of_loss(loss);
        there.refuting += defending_share * popularity_of_loss(loss);
        if (link.looks_safe && loss >= least_refuted_loss && link.score <= -least_refuted_loss) {
            there.refuting += sound / games_for_a_mistake;
        }
        if (&link == &best && !has_finished_refuting(node)) {
            there.defending += here.refuting;
        }
    }
}

std::optional<Position> first_missing_ballot_position(BookGraph& graph) {
    const auto is_missing = [&](const Position& position) {
        const BookGraph::Id id = graph.id_of(position);
        return !graph.nodes()[id].is_in_book();
    };
    if (is_missing(Position::initial())) {
        return Position::initial();
    }
    for (std::size_t ply = 0; ply < BallotPositions{}.size(); ++ply) {
        for (const BallotPositions& line : ballot_positions()) {
            if (is_missing(line.at(ply))) {
                return line.at(ply);
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<BookExit> likeliest_exits(BookGraph& graph, std::size_t count) {
    if (const auto position = first_missing_ballot_position(graph)) {
        return {{*position}};
    }
    const std::vector<BookGraph::Node>& nodes = graph.nodes();
    std::vector<Arrivals> arrivals(nodes.size());
    arrivals[graph.id_of(Position::initial())].sound = games_from_the_start;
    for (const BallotPositions& line : ballot_positions()) {
        arrivals[graph.id_of(line.back())].sound += games_from_each_ballot;
    }
    for (const BookGraph::Id id : std::views::reverse(graph.order())) {
        pass_games_on(nodes[id], arrivals[id], arrivals);
    }

    std::vector<std::size_t> outside;
    for (std::size_t id = 0; id < nodes.size(); ++id) {
        if (arrivals[id].total() > 0 && !nodes[id].is_in_book()) {
            outside.push_back(id);
        }
    }
    // Equals are told apart by their positions, since the nodes' numbers differ in a resumed run.
    const auto is_likelier = [&](std::size_t one, std::size_t another) {
        const GameCount games = arrivals[one].total();
        const GameCount other_games = arrivals[another].total();
        return games != other_games ? games > other_games
                                    : nodes[one].position.hash() < nodes[another].position.hash();
    };
    std::vector<std::size_t> likeliest(std::min(count, outside.size()));
    std::ranges::partial_sort_copy(outside, likeliest, is_likelier);
    std::vector<BookExit> exits;
    exits.reserve(likeliest.size());
    for (const std::size_t id : likeliest) {
        exits.push_back({nodes[id].position, seen_from_earlier(-arrivals[id].score_before, -1)});
    }
    return exits;
}

}  // namespace parlor::checkers
