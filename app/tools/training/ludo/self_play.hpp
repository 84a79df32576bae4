#pragma once

#include "app/tools/training/ludo/learner.hpp"

namespace parlor::app::training::ludo {

/// Has `learner` play one game against itself, with colours that `random` picks, and then learn
/// from every position of it by TD(λ). Without house rules it also plays by LUDOpy's rule sets.
void learn_from_a_game(Learner& learner, HouseRules house, Random random, float rate);

}  // namespace parlor::app::training::ludo
