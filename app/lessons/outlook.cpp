#include "app/lessons/outlook.hpp"

#include <algorithm>

#include "engine/core/table_keeper.hpp"

namespace parlor::app {
namespace {

double chance_from(Verdict verdict) {
    if (verdict == Verdict::Draw) {
        return 0.5;
    }
    return verdict == Verdict::Win ? 1 : 0;
}

Outlook outlook_of_mover(const CatalogEntry& entry, const Match& match,
                         const std::stop_token& stop) {
    constexpr Milliseconds time_for_proof{250};
    constexpr Effort effort = 150;
    const Request request{.limits = {.time = time_for_proof}, .stop = stop};
    const Solver* const solver = entry.solver();
    const auto proof = solver != nullptr ? solver->solve(match.state(), request) : std::nullopt;
    // The move of a win without a distance keeps the win, but may not bring it nearer.
    if (proof && (proof->verdict != Verdict::Win || proof->plies)) {
        return {chance_from(proof->verdict), true, proof->move};
    }
    const Decision best =
        entry.make_analyst()->compare(match, match.state().nth_move(0), effort, stop).best;
    if (proof) {
        return {1, true, best.is_known ? best.move : proof->move};
    }
    return {best.win_chance, false, best.move};
}

int pieces_on_board(const State& state) {
    const Diagram diagram = state.diagram();
    return static_cast<int>(std::ranges::count_if(cells_of(diagram.tiles.extent()), [&](Cell cell) {
        return diagram.tiles[cell].piece.has_value();
    }));
}

}  // namespace

Verdict Outlook::verdict() const {
    constexpr double decisive = 0.8;
    if (chance >= decisive) {
        return Verdict::Win;
    }
    return chance <= 1 - decisive ? Verdict::Loss : Verdict::Draw;
}

Outlook outlook_of(const CatalogEntry& entry, const Match& match, Seat seat,
                   const std::stop_token& stop) {
    if (const auto chances = final_chances(match)) {
        return {chances->at(static_cast<std::size_t>(seat)), true};
    }
    Outlook outlook = outlook_of_mover(entry, match, stop);
    if (match.state().turn().seat != seat) {
        outlook.chance = 1 - outlook.chance;
    }
    return outlook;
}

bool has_slipped(Verdict goal, const Outlook& before, const Outlook& after) {
    constexpr double long_way = 0.2;
    if (after.verdict() >= goal) {
        return false;
    }
    if (after.is_proved) {
        return !before.is_proved || before.verdict() >= goal;
    }
    // A proof and an estimate are not on one scale, so only two estimates are compared.
    return !before.is_proved && before.chance - after.chance >= long_way;
}

std::optional<int> missing_tables(const Match& match) {
    const TableKeeper* const keeper = match.game().tables_under(match.state().options());
    if (keeper == nullptr) {
        return std::nullopt;
    }
    // A longer build is not worth it for one exercise.
    constexpr std::chrono::minutes longest_wait{2};
    const int pieces = pieces_on_board(match.state());
    for (const TableSet& set : keeper->survey(TableKeeper::Look::Glance)) {
        if (set.pieces == pieces && set.status != TableSet::Status::BuiltIn &&
            set.status != TableSet::Status::Ready && set.cost.time <= longest_wait) {
            return pieces;
        }
    }
    return std::nullopt;
}

}  // namespace parlor::app
