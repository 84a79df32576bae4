#include "engine/checkers/study/study_search.hpp"

#include <algorithm>

namespace parlor::checkers {

StudySearch::StudySearch(std::uint64_t nodes, std::stop_token stop,
                         std::shared_ptr<const EndgameTables> tables)
    : nodes_{nodes},
      stop_{std::move(stop)},
      thread_state_{.tables = std::move(tables)},
      table_{static_cast<std::size_t>(std::clamp<std::uint64_t>(nodes / 4, 1U << 12U, 1U << 20U))} {
}

Decision StudySearch::best_of(const Root& root, const RouteList& routes, int last_depth) {
    Budget budget{{.nodes = nodes_}, stop_};
    table_.begin_search();
    return Search{root, thread_state_, table_, budget}.deepen(routes, last_depth);
}

Decision StudySearch::best(const Root& root) {
    return best_of(root, legal_routes(root.position));
}

Decision StudySearch::judge(const Root& root, const Route& route, int last_depth) {
    RouteList only;
    only.push_back(route);
    return best_of(root, only, last_depth);
}

std::vector<Route> StudySearch::play_out(Position position, std::vector<Route> line,
                                         std::size_t plies) {
    for (std::size_t ply = 0; ply < plies; ++ply) {
        const RouteList routes = legal_routes(position);
        if (routes.empty()) {
            break;
        }
        if (ply == line.size()) {
            line.push_back(routes.size() == 1 ? routes[0]
                                              : to_route(best_of({position}, routes).move));
        }
        position = position.after(line[ply]);
    }
    return line;
}

RouteList without(const RouteList& routes, const Route& unwanted) {
    RouteList rest;
    for (const Route& route : routes) {
        if (route != unwanted) {
            rest.push_back(route);
        }
    }
    return rest;
}

}  // namespace parlor::checkers
