#include "engine/checkers/computer_player.hpp"

#include <algorithm>
#include <new>

#include "engine/checkers/book/own_book.hpp"
#include "engine/checkers/learner.hpp"
#include "engine/checkers/search/parallel_search.hpp"
#include "engine/checkers/tables/play.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::checkers {
namespace {

/// What it takes to catch a lone flying king in the moves allowed, without the tables.
constexpr std::uint64_t finishing_nodes = 200'000;

/// A table that is to grow starts with one megabyte.
constexpr std::size_t first_growing_entries = 1U << 17U;

bool is_timed(const Limits& limits) {
    return limits.time && !limits.nodes;
}

/// A table much larger than the search needs would only be slower, and to clear one cannot be
/// stopped, so the tightest limit decides.
std::size_t table_entries_for(const Limits& limits) {
    constexpr std::uint64_t usual_nodes = 8'000'000;
    constexpr std::uint64_t most_nodes = 1U << 25U;
    constexpr std::uint64_t nodes_a_millisecond = 8'000;
    std::uint64_t nodes =
        std::min(limits.nodes.value_or(limits.time ? most_nodes : usual_nodes), most_nodes);
    if (limits.time) {
        nodes =
            std::min(nodes, static_cast<std::uint64_t>(limits.time->count()) * nodes_a_millisecond);
    }
    if (limits.depth) {
        nodes = std::min(nodes, std::uint64_t{64} << std::clamp(*limits.depth, 0, 32));
    }
    // Most nodes lie past the horizon and are never stored.
    return std::max<std::uint64_t>(nodes / 4, 1);
}

/// Spends a small part of a search's time on it. Returns how many entries to aim for next time.
std::size_t grow_table(SearchTable& table, std::size_t entries, const Request& request) {
    constexpr int parts = 16;
    const std::optional<Milliseconds> time = request.limits.time;
    Budget budget{{.time = time ? std::optional{*time / parts} : time}, request.stop};
    try {
        table.grow_towards(entries, budget);
        return entries;
    } catch (const std::bad_alloc&) {
        return entries / 2;
    }
}

/// The moves worth a search: where the tables know the position, only those that keep its result,
/// and in a draw only the one that gives the opponent most room to go wrong.
RouteList candidates_in(const Position& position, const std::optional<KeepingMoves>& keeping) {
    if (!keeping) {
        return legal_routes(position);
    }
    RouteList routes;
    for (const KeepingMove& move : keeping->moves) {
        if (routes.empty() || keeping->verdict != Verdict::Draw) {
            routes.push_back(move.route);
        }
    }
    return routes;
}

/// Whoever names a depth or a number of nodes wants a search.
std::optional<Decision> book_decision(const Position& position, const Request& request) {
    const Limits& limits = request.limits;
    if (!limits.use_book || limits.depth || limits.nodes ||
        !position.variant.is_standard_english()) {
        return std::nullopt;
    }
    const auto book = book_in_use();
    // Near the end of a line, the top level's own search sees more than the book's searches did.
    if (limits.level == max_level && !book->is_well_studied(position)) {
        return std::nullopt;
    }
    return book->choose(position, request.seed);
}

}  // namespace

struct ComputerPlayer::Memory {
    Variant variant;
    ThreadState thread_state;
    SearchTable table;
};

ComputerPlayer::ComputerPlayer() = default;
ComputerPlayer::ComputerPlayer(std::shared_ptr<const EndgameTables> tables)
    : tables_{std::move(tables)} {}
ComputerPlayer::~ComputerPlayer() = default;

std::unique_ptr<Player> ComputerPlayer::with_memory(int megabytes) {
    constexpr std::size_t entries_a_megabyte = 1U << 17U;
    auto player = std::make_unique<ComputerPlayer>();
    player->allowed_entries_ =
        static_cast<std::size_t>(std::max(megabytes, 1)) * entries_a_megabyte;
    return player;
}

Decision ComputerPlayer::choose(const Match& match, const Request& request) {
    const Position& position = position_of(match.state());
    const Skill skill = skill_at(request.limits.level);
    const bool is_finishing = has_only_to_finish(position);
    if (skill.is_learner() && !is_finishing) {
        return choose_as_learner(Root::of(match), skill.faults, request);
    }
    if (const auto decision = book_decision(position, request)) {
        return *decision;
    }
    // Every level finishes a won ending, but only the top one never slips in a level one.
    if (is_finishing || request.limits.level == max_level) {
        if (const auto decision = endgame_decision(match, request, tables_)) {
            return *decision;
        }
    }
    Request leveled = request;
    const bool needs_search = is_finishing && !position.variant.is_standard_english();
    leveled.limits = with_level_nodes(
        request.limits, needs_search ? std::max(skill.nodes, finishing_nodes) : skill.nodes);
    // Whoever names a number of nodes wants them searched, even if the move is forced.
    if (request.limits.nodes) {
        leveled.limits.depth = request.limits.depth.value_or(max_ply);
    }
    // Play gains from variety among equal moves, but analysis to a set limit should be repeatable.
    if (request.limits.level == max_level && !request.limits.is_open()) {
        leveled.seed = 0;
    }
    return think(match, leveled);
}

Decision ComputerPlayer::think(const Match& match, const Request& request) {
    const Limits& limits = request.limits;
    Budget budget{limits, request.stop};
    // The lower levels do without, so that they are the same whichever tables a machine has.
    const auto tables =
        limits.use_tables && limits.level == max_level ? tables_or_default(tables_) : nullptr;
    const bool grows_table = allowed_entries_ > 0;
    const bool keeps_memory = grows_table || is_timed(limits);
    const std::size_t entries = grows_table ? first_growing_entries : table_entries_for(limits);
    const Root root = Root::of(match);
    const Variant variant = root.position.variant;
    if (!memory_ || memory_->variant != variant || !keeps_memory ||
        memory_->thread_state.tables != tables || memory_->table.capacity() < entries) {
        memory_ =
            std::make_unique<Memory>(Memory{variant, {.tables = tables}, SearchTable{entries}});
    }
    if (grows_table) {
        allowed_entries_ = grow_table(memory_->table, allowed_entries_, request);
    }

    const auto keeping = tables ? keeping_moves(*tables, root.position) : std::nullopt;
    RouteList routes = candidates_in(root.position, keeping);
    if (request.seed != 0) {
        Random{request.seed}.shuffle(routes);
    }
    Decision decision =
        parallel_search(root, routes, memory_->thread_state, memory_->table, budget, request);
    // The chance stays the search's own, so that a loss that is hard to see is not resigned. Where
    // the rules limit the ending, the tables' win may come too late.
    if (keeping && keeping->verdict != Verdict::Draw && !is_certain(decision.score) &&
        root.endings.empty()) {
        decision.score += keeping->verdict == Verdict::Win ? known_win_score : -known_win_score;
    }
    if (!keeps_memory) {
        memory_.reset();
    }
    return decision;
}

}  // namespace parlor::checkers
