#include "game/model/play/prepared_level.hpp"

#include "game/model/play/playable_kinds.hpp"
#include "game/model/play/rival.hpp"

namespace clew {
namespace {

int targetOf(const Level& level, const Playable& playable, int par, const Progress& progress) {
    const Challenge& challenge = level.details.challenge;
    if (challenge.target) return std::max(par, *challenge.target);
    if (challenge.fog) return playable.targetInFog(par, progress);
    return challenge.rival ? par + par / 4 : par;
}

/// With no pace given, the rival leaves a person time to look, and to make so many `moves`.
Race raceOf(const Maze& maze, const RivalChoice& rule, int moves) {
    constexpr double movesASecond = 3;
    constexpr double secondsToLook = 6;
    Rival rival(maze, *rule.solver, 0);
    rival.runToEnd();
    const double fairPace = static_cast<double>(rival.steps()) / (moves / movesASecond + secondsToLook);
    return {rule.pace.value_or(fairPace), rival.steps(), rival.arrived()};
}

StarThresholds thresholdsOf(const Level& level, const Playable& playable, const SearchResult& answer,
                            const Progress& progress) {
    const Challenge& challenge = level.details.challenge;
    const auto moves = static_cast<int>(answer.moves.size());
    // With no par to hold it against, the author's target stands only if a known win meets it.
    const bool targetIsMet = challenge.target && answer.length() && moves <= *challenge.target;
    if (answer.parIsUnknown && !targetIsMet)
        return {.target = StarThresholds::anyMoves, .nearTarget = StarThresholds::anyMoves};

    StarThresholds thresholds{.target = targetOf(level, playable, moves, progress)};
    thresholds.nearTarget = thresholds.target + std::max(2, thresholds.target / (challenge.fog ? 2 : 4));
    if (challenge.rival)
        thresholds.race = raceOf(level.maze, *challenge.rival, challenge.fog ? thresholds.target : moves);
    return thresholds;
}

} // namespace

std::shared_ptr<const PreparedLevel> prepared(LoadedLevel level, const Progress& progress,
                                              std::uint32_t limit) {
    const std::shared_ptr<const Level> content = level.content;
    std::shared_ptr<const Playable> playable = playableOf(content);
    SearchResult answer = playable->bestWin(progress, limit);
    const StarThresholds thresholds = thresholdsOf(*content, *playable, answer, progress);
    return std::make_shared<const PreparedLevel>(
        PreparedLevel{std::move(level), std::move(playable),
                      answer.par() ? std::optional(std::move(answer.moves)) : std::nullopt, answer.outcome,
                      thresholds, fingerprintOf(*content)});
}

} // namespace clew
