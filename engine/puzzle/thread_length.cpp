#include "engine/puzzle/thread_length.hpp"

#include "engine/puzzle/survey.hpp"
#include "engine/solvers/catalogue.hpp"

namespace clew {

namespace {

/// The thread must reach from S to F round the walls, unless a portal cuts it or a bridge saves a link.
int leastLinksFor(const Level& level) {
    const std::vector<PieceKind> kinds = kindsIn(level.details);
    const auto savesLinks = [](PieceKind kind) {
        return kind == PieceKind::portals || kind == PieceKind::bridges;
    };
    if (std::ranges::any_of(kinds, savesLinks)) return 1;
    const std::optional<Route> route = shortestRoute(level.maze);
    return route ? static_cast<int>(route->size()) : Details::longestThread + 1;
}

} // namespace

ShortestThread findShortestThread(const Level& level, const Progress& progress) {
    constexpr std::uint32_t mostInOneSearch = 2'000'000;
    Budget budget(6'000'000);
    const auto report = [&](double) { progress(1 - budget.percentLeft() / 100.0); };

    // Each length is tried in turn. Running out stops a slide, so a longer thread can lose where a shorter
    // one wins.
    Details tried = level.details;
    for (int links = leastLinksFor(level); links <= Details::longestThread; ++links) {
        report(0);
        if (budget.isSpent()) return {Outcome::gaveUp, links};
        tried.threadLinks = links;
        const Outcome outcome = budget.solve(level.maze, tried, mostInOneSearch, report).outcome;
        if (outcome != Outcome::noPath) return {outcome, links};
    }
    return {};
}

} // namespace clew
