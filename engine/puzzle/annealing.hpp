#pragma once

#include "engine/generators/random.hpp"
#include "engine/puzzle/survey.hpp"

namespace clew {

/// Below the score of any draft.
inline constexpr std::int64_t lowestScore = -1'000'000;

struct Appraisal {
    std::int64_t score = 0;
    bool keepsPromises = false;
};

/// Simulated annealing. It changes a draft again and again, and a change stays if the draft is no worse for
/// it, or at first only a little worse. It gives each draft that kept its promises and beat those before it,
/// so the best is last.
///
/// `score` is that of the first draft, or the lowest if it may have no win. `change(draft)` alters it.
/// `appraise(draft, least)` gives none if the draft cannot be won or scores under `least`, and must spend the
/// budget. Codes and daily puzzles depend on every throw of the dice here.
template <class State>
std::vector<State> anneal(State draft, std::int64_t score, const auto& change, const auto& appraise,
                          const Budget& budget, Random& random, const Progress& progress) {
    std::vector<State> kept;
    std::int64_t bestScore = lowestScore;
    State changed = draft; // outside the loop, so that its memory is used again
    while (!budget.isSpent()) {
        progress(1 - budget.percentLeft() / 100.0);
        changed = draft;
        change(changed);

        const int heat = 2 + budget.percentLeft() / 5;
        const int leniency = random.below(50) == 0 ? 4 * heat : heat;
        const auto appraisal = appraise(changed, score - random.below(leniency));
        if (!appraisal && score != lowestScore) continue;
        std::swap(draft, changed);
        score = appraisal ? appraisal->score : lowestScore;
        if (appraisal && appraisal->keepsPromises && score > bestScore) {
            kept.push_back(draft);
            bestScore = score;
        }
    }
    return kept;
}

} // namespace clew
