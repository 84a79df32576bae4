#include "engine/checkers/study/study_root.hpp"

#include <algorithm>

#include "engine/checkers/score.hpp"
#include "engine/checkers/study/result_model.hpp"
#include "engine/checkers/tables/play.hpp"

namespace parlor::checkers {

Root root_for_study(const Match& match) {
    Root root = Root::of(match);
    const std::vector<std::uint64_t> earlier = root.earlier;
    const auto came_once = [&](std::uint64_t hash) {
        return std::ranges::count(earlier, hash) == 1;
    };
    std::ranges::replace_if(root.earlier, came_once, std::uint64_t{0});
    return root;
}

Decision with_verdict(Root root, Decision line, const EndgameTables& tables) {
    root.play(to_route(line.move));
    const std::optional<Verdict> theirs =
        root.is_drawn() ? Verdict::Draw : verdict_within_limits(tables, root);
    if (theirs == Verdict::Draw) {
        line.score = 0;
    } else if (theirs && !is_certain(line.score)) {
        line.score += theirs == Verdict::Loss ? known_win_score : -known_win_score;
    }
    line.is_known = theirs || is_certain(line.score);
    line.win_chance =
        ResultModel::of(root.position.variant.rule_set).chances(line.score).expected();
    return line;
}

}  // namespace parlor::checkers
