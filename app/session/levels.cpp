#include "app/session/levels.hpp"

#include <array>

#include "engine/core/player.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {
namespace {

struct LevelWords {
    const char* name;
    const char* description;
};

const LevelWords& words_of_level(int level) {
    static constexpr std::array<LevelWords, max_level> all{{
        {tr_later("Beginner"), tr_later("Makes many mistakes. For a first game.")},
        {tr_later("Gentle"), tr_later("Easy to beat once you know the rules.")},
        {tr_later("Casual"), tr_later("Takes its chances, but plans little.")},
        {tr_later("Steady"), tr_later("For those who play now and then.")},
        {tr_later("Keen"), tr_later("Punishes a careless move.")},
        {tr_later("Skilled"), tr_later("For those who play often.")},
        {tr_later("Strong"), tr_later("Seldom gives anything away.")},
        {tr_later("Expert"), tr_later("Needs your best play.")},
        {tr_later("Master"), tr_later("Very hard to beat.")},
        {tr_later("Champion"), tr_later("The best that Parlor can play.")},
    }};
    return all.at(static_cast<std::size_t>(level - min_level));
}

}  // namespace

std::string level_name(int level) {
    return tr(words_of_level(level).name);
}

std::string level_description(int level) {
    return tr(words_of_level(level).description);
}

}  // namespace parlor::app
