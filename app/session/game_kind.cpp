#include "app/session/game_kind.hpp"

#include <algorithm>

#include "engine/core/translation.hpp"

namespace parlor::app {

GameKind::GameKind(const CatalogEntry& entry, const Options& options) : entry_{&entry} {
    const std::string wanted = game().rule_set(options);
    for (const RuleSetInfo& each : entry.info().rule_sets) {
        if (game().rule_set(each.options) == wanted) {
            rule_set_ = &each;
            break;
        }
    }
}

std::vector<GameKind> GameKind::all_of(const CatalogEntry& entry) {
    const std::vector<RuleSetInfo>& rule_sets = entry.info().rule_sets;
    std::vector<GameKind> kinds(std::max<std::size_t>(rule_sets.size(), 1), GameKind{entry});
    for (std::size_t index = 0; index < rule_sets.size(); ++index) {
        kinds[index].rule_set_ = &rule_sets[index];
    }
    return kinds;
}

bool GameKind::is_default() const {
    return rule_set_ == nullptr || rule_set_ == &entry_->info().rule_sets.front();
}

Options GameKind::options() const {
    return rule_set_ != nullptr ? rule_set_->options : Options{};
}

std::string GameKind::name() const {
    return entry_->info().name + (is_default() ? "" : "-" + game().rule_set(rule_set_->options));
}

std::string GameKind::title() const {
    return rule_set_ != nullptr ? tr_in("rule set", rule_set_->title) : tr(entry_->info().title);
}

std::string GameKind::rules_label() const {
    return tr("{name} rules", {{"name", tr(rule_set_->label)}});
}

BenchDepths GameKind::bench() const {
    return rule_set_ != nullptr ? rule_set_->bench : entry_->info().bench;
}

}  // namespace parlor::app
