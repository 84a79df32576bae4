#pragma once

#include "engine/checkers/tables/tables.hpp"

namespace parlor::checkers::endgame {

/// What it takes to build the tables of so many pieces, from 5 to 8, once the smaller ones are
/// there.
[[nodiscard]] TableSet::Cost table_cost(int pieces, RuleSet set = RuleSet::English);

/// Solves and writes, smallest first, what is missing or damaged. Throws Stopped if it is told to
/// stop, and InputError if it cannot write or the disk has too little room.
void build_tables_under(const TableLocation& place, const TableBuildRequest& request, RuleSet set);

inline void build_tables(const TableLocation& place, const TableBuildRequest& request) {
    build_tables_under(place, request, RuleSet::English);
}

}  // namespace parlor::checkers::endgame
