#include "app/session/levels.hpp"

#include <array>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {
namespace {

struct LevelWords {
    const char* name;
    const char* description;
};

const LevelWords& words_of_level(int level) {
    static constexpr std::array<LevelWords, maximum_level> all{{
        {tr_later("Beginner"), tr_later("Makes many mistakes. For a first game.")},
        {tr_later("Gentle"), tr_later("Easy to beat once you know the rules.")},
        {tr_later("Casual"), tr_later("Takes its chances, but plans little.")},
        {tr_later("Steady"), tr_later("For those who play now and then.")},
        {tr_later("Keen"), tr_later("Punishes a careless move.")},
        {tr_later("Skilled"), tr_later("For those who play often.")},
        {tr_later("Strong"), tr_later("Seldom gives anything away.")},
        {tr_later("Expert"), tr_later("Needs your best play.")},
        {tr_later("Master"), tr_later("Very hard to beat.")},
        {tr_later("Champion"), tr_later("The strongest of the ten levels.")},
        {tr_later("Maximum"), tr_later("Thinks longer, and on your time too.")},
    }};
    return all.at(static_cast<std::size_t>(level - min_level));
}

}  // namespace

int top_level(const CatalogEntry& entry, std::string_view player) {
    return entry.maximum_factory() != nullptr && player == main_player ? maximum_level : max_level;
}

void require_maximum(const CatalogEntry& entry, std::string_view player) {
    if (top_level(entry, player) != maximum_level) {
        throw InputError{
            tr("the player {player} of {game} has no Maximum level; choose from 1 to 10",
               {{"player", player}, {"game", entry.info().name}})};
    }
}

bool names_maximum(std::string_view text) {
    return lowercase(text) == "max" || lowercase(text) == "maximum";
}

std::string level_name(int level) {
    return tr(words_of_level(level).name);
}

std::string level_title(int level) {
    return level == maximum_level
               ? level_name(level)
               : tr("{level} · {name}", {{"level", level}, {"name", level_name(level)}});
}

std::string level_description(int level) {
    return tr(words_of_level(level).description);
}

}  // namespace parlor::app
