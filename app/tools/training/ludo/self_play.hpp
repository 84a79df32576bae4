#pragma once

#include "app/tools/training/ludo/learner.hpp"

namespace parlor::app::training::ludo {

/// Has `learner` play one game against itself, under rules and with colours that `random` picks,
/// and then learn from every position of it by TD(λ).
void learn_from_a_game(Learner& learner, Random random, float rate);

}  // namespace parlor::app::training::ludo
