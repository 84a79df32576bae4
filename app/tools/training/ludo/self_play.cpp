#include "app/tools/training/ludo/self_play.hpp"

#include <vector>

#include "engine/ludo/expectimax.hpp"

namespace parlor::app::training::ludo {
namespace {

/// How far a position's target rests on what came later, rather than on the next position's value.
constexpr float lambda = 0.7F;
/// Random moves show it the positions that people and weaker players reach.
constexpr int random_move_percent = 2;

/// Any two or three colours may be left racing for the places, so it practises with all of them.
Setup random_setup(HouseRules house, Random& random) {
    constexpr std::array rule_sets{RuleSet::Danish, RuleSet::Danish, RuleSet::Ludopy15,
                                   RuleSet::Ludopy15, RuleSet::Ludopy13};
    constexpr std::array<std::size_t, 6> counts{4, 4, 4, 4, 3, 2};
    std::array others{PlayerColor::Yellow, PlayerColor::Blue, PlayerColor::Red};
    random.shuffle(others);
    Setup setup{.rule_set = house.empty() ? random.pick(rule_sets) : RuleSet::Danish,
                .playing = {PlayerColor::Green},
                .house = house};
    for (std::size_t more = random.pick(counts) - 1; more > 0; --more) {
        setup.playing.insert(others[more - 1]);
    }
    return setup;
}

Position after_best_move(const Learner& learner, const Position& position, const PieceList& moves) {
    Position best;
    float best_chance = -1;
    for (const std::size_t piece : moves) {
        const Position next = position.after_move(piece);
        if (moves.size() == 1 || next.has_finished(position.mover)) {
            return next;
        }
        if (const float chance = learner.chances_of(Features{next})[position.mover];
            chance > best_chance) {
            best = next;
            best_chance = chance;
        }
    }
    return best;
}

struct TrainingSample {
    explicit TrainingSample(const Position& position) : features{position} {}

    Features features;
    /// A random move came next, so the rest of the game says nothing of this position.
    bool precedes_random_move = false;
};

}  // namespace

void learn_from_a_game(Learner& learner, HouseRules house, Random random, float rate) {
    std::vector<TrainingSample> samples;
    samples.reserve(512);
    Position position = Position::initial(random_setup(house, random));
    while (!position.is_over()) {
        TrainingSample& sample = samples.emplace_back(position);
        position = position.after_roll(random.between(1, six));
        if (!position.must_roll()) {
            const PieceList moves = distinct_moves(position);
            sample.precedes_random_move = moves.size() > 1 && random.percent(random_move_percent);
            position = sample.precedes_random_move ? position.after_move(random.pick(moves))
                                                   : after_best_move(learner, position, moves);
        }
    }

    learner.refresh();
    Chances target;
    for (const PlayerColor color : all_colors) {
        target[color] = position.has_finished(color) ? 1 : 0;
    }
    for (; !samples.empty(); samples.pop_back()) {
        const TrainingSample& sample = samples.back();
        if (sample.precedes_random_move) {
            target = learner.chances_of(sample.features);
            continue;
        }
        const Chances predicted = learner.learn(sample.features, target, rate);
        for (const PlayerColor color : all_colors) {
            target[color] = lambda * target[color] + (1 - lambda) * predicted[color];
        }
    }
}

}  // namespace parlor::app::training::ludo
