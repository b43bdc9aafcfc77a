#include "engine/puzzle/thread_length.hpp"

#include "engine/puzzle/survey.hpp"

namespace clew {

ShortestThread findShortestThread(const Level& level, const Progress& progress) {
    constexpr std::uint32_t mostInOneSearch = 2'000'000;
    Budget budget(6'000'000);
    const auto report = [&](double) { progress(1 - budget.percentLeft() / 100.0); };

    // Each length is tried in turn. Running out stops a slide, so a longer thread can lose where a shorter
    // one wins.
    Details tried = level.details;
    for (int links = 1; links <= Details::longestThread; ++links) {
        report(0);
        if (budget.isSpent()) return {Outcome::gaveUp, links};
        tried.threadLinks = links;
        const Outcome outcome = budget.solve(level.maze, tried, mostInOneSearch, report).outcome;
        if (outcome != Outcome::noPath) return {outcome, links};
    }
    return {};
}

} // namespace clew
