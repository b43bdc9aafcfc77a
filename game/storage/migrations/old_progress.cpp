#include "game/storage/migrations/old_progress.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace clew {

void completeOldRecords(Records& records, const Json& json) {
    for (auto& [fingerprint, record] : records.levels) {
        if (!record.best) continue;
        // Version 1 had no list of finishes.
        record.add({record.best->moves, record.best->log.clock});
        // Before version 3 nothing says which finish came first, so any with no help earns the laurel.
        if (!json.at("levels").at(fingerprint).contains("laurel")) record.laurel = true;
    }
    // Version 1 kept only the dates of daily mazes, and had no daily puzzle.
    for (const Date date : records.dailies) {
        if (records.resultOf(dailyPuzzleOf(date)) == nullptr)
            records.results.try_emplace(Records::keyOf(dailyMazeOf(date)));
    }
}

void settleOldStars(Record& record, const StarThresholds& thresholds) {
    const int earned = std::exchange(record.oldStars, 0);
    if (earned <= record.stars(thresholds)) return;

    // A finish other than the best run was longer, and two ways to one square differ by an even number of
    // moves.
    const int fewestMoves = record.best ? record.best->moves + 2 : 0;
    const int forTwoStars = thresholds.race ? StarThresholds::anyMoves : thresholds.nearTarget;
    Finish weakest{earned == 3 && thresholds.target >= fewestMoves ? thresholds.target : forTwoStars,
                   std::chrono::days(300)};
    if (thresholds.race && thresholds.race->isLostAt(weakest.clock))
        weakest.clock = Milliseconds(std::max(0LL, std::llround(thresholds.race->seconds() * 1000) - 1));
    if (weakest.moves >= fewestMoves) record.add(weakest);
}

} // namespace clew
