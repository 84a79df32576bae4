#include "engine/checkers/study/scored_game.hpp"

#include "engine/checkers/book/own_book.hpp"
#include "engine/checkers/score.hpp"
#include "engine/checkers/study/study_root.hpp"
#include "engine/checkers/tables/play.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers {
namespace {

int score_with(std::optional<Verdict> verdict, int score) {
    if (!verdict || verdict == Verdict::Draw) {
        return verdict ? 0 : score;
    }
    const int sign = verdict == Verdict::Win ? 1 : -1;
    return is_certain(score) && score * sign > 0 ? score : sign * known_win_score;
}

}  // namespace

ScoredGame::ScoredGame(const Match& match, const EndgameTables& tables) {
    Match at = match;
    for (std::size_t ply = 0; ply <= match.length(); ++ply) {
        at.go_to(ply);
        Step& step = steps_.emplace_back(Step{root_for_study(at), std::nullopt});
        const Position& position = step.root.position;
        step.verdict = verdict_within_limits(tables, step.root);
        if (ply < match.length()) {
            step.played = to_route(match.move_at(ply));
            step.is_book = book_in_use()->stays_in_sound_line(position, *step.played);
        } else if (step.root.is_drawn()) {
            step.verdict = Verdict::Draw;
        }
    }
    model_ = ResultModel::of(steps_.front().root.position.variant.rule_set);
    score_from(match.length());
}

void ScoredGame::set_other(std::size_t ply, Decision other) {
    steps_.at(ply).other = std::move(other);
    score_from(ply);
}

int ScoredGame::played_score(std::size_t ply) const {
    return seen_from_earlier(-steps_.at(ply + 1).score, 1);
}

bool ScoredGame::is_other_better(std::size_t ply) const {
    const Step& step = steps_.at(ply);
    return step.other && (!step.played || step.other->score > played_score(ply));
}

void ScoredGame::score_from(std::size_t ply) {
    for (++ply; ply-- > 0;) {
        Step& step = steps_[ply];
        const int played = step.played ? played_score(ply) : loss_in(0);
        int score = is_other_better(ply) ? step.other.value().score : played;
        // A move that stays in the book is a matter of taste, or was imposed as an opening.
        while (step.is_book && grade_of(chance(score) - chance(played)) != Grade::Sound) {
            --score;
        }
        step.score = score_with(step.verdict, score);
    }
}

Decision ScoredGame::played_line(std::size_t ply) const {
    constexpr std::size_t most_plies = 24;
    const int score = played_score(ply);
    Decision played{.move = to_move(steps_[ply].played.value()),
                    .score = score,
                    .win_chance = chance(score),
                    .is_known = steps_[ply + 1].verdict || is_certain(score)};
    std::vector<Move>& line = played.line;
    for (; steps_[ply].played && (line.empty() || !is_other_better(ply)); ++ply) {
        line.push_back(to_move(steps_[ply].played.value()));
    }
    if (const auto& other = steps_[ply].other) {
        line.insert(line.end(), other->line.begin(), other->line.end());
    }
    line.resize(std::min(line.size(), most_plies));
    return played;
}

Review ScoredGame::review() const {
    const auto seat_at_step = [](const Step& step) {
        return step.root.position.rules().seat_of(step.root.position.mover);
    };
    const auto chances_at = [&](const Step& step) {
        const double first = chance(seat_at_step(step) == Seat::First ? step.score : -step.score);
        return Chances{first, 1 - first};
    };
    Review review{.at_start = chances_at(steps_.front())};
    for (std::size_t ply = 0; ply + 1 < steps_.size(); ++ply) {
        const Step& step = steps_[ply];
        const Step& next = steps_[ply + 1];
        const double drop = std::max(0.0, chance(step.score) - chance(played_score(ply)));
        MoveReview move{
            .turn = {seat_at_step(step)},
            .after = chances_at(next),
            .change = 0 - drop,
            .grade = step.other ? grade_of(drop) : Grade::Sound,
            .draw_after = next.verdict == Verdict::Draw ? 1 : model_.chances(next.score).draw()};
        if (move.grade != Grade::Sound) {
            move.better = step.other;
            move.line = played_line(ply).line;
            move.refutation = move.line.size() > 1 ? std::optional{move.line[1]} : std::nullopt;
        }
        review.moves.push_back(std::move(move));
    }
    review.turning_point = turning_point_of(review);
    // A lead of under half a man is the network's estimate, which good defence often proves wrong.
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const int lead = std::max(std::abs(steps_[ply].score), std::abs(played_score(ply)));
        if (Grade& grade = review.moves[ply].grade;
            lead < man_value / 2 && ply != review.turning_point) {
            grade = std::min(grade, Grade::Inaccuracy);
        }
    }
    return review;
}

}  // namespace parlor::checkers
