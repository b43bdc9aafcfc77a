#include "game/model/play/records.hpp"

#include <fmt/format.h>

#include <tuple>

namespace clew {

void Record::add(Finish finish) {
    const auto isAsGood = [](Finish one, Finish other) {
        return one.moves <= other.moves && one.clock <= other.clock;
    };
    if (std::ranges::any_of(finishes, [&](Finish old) { return isAsGood(old, finish); })) return;
    std::erase_if(finishes, [&](Finish old) { return isAsGood(finish, old); });
    finishes.insert(std::ranges::lower_bound(finishes, finish), finish);
}

int Record::stars(const StarThresholds& thresholds) const {
    int most = 1;
    for (const Finish finish : finishes) most = std::max(most, thresholds.starsFor(finish));
    return most;
}

const DailyResult* Records::resultOf(const Source& daily) const {
    const auto found = results.find(keyOf(daily));
    return found != results.end() ? &found->second : nullptr;
}

Records Records::of(const Run& run, Help help, Date openedOn) {
    Records earned;
    Record& record = earned.levels[run.level().fingerprint];
    if (!run.log().hinted)
        record = {.best = BestRun{run.moves(), run.log()},
                  .finishes = {run.finish()},
                  .laurel = help == Help::none};

    const Source& source = run.level().source;
    if (!source.isDaily()) return earned;
    earned.results[keyOf(source)] = {run.finish(), run.stars(), run.log().hinted};
    if (dateFrom(source.key) == openedOn) earned.dailies.insert(openedOn);
    return earned;
}

void Records::merge(const Records& other) {
    const auto rank = [](const BestRun& run) { return std::tuple(run.moves, run.log.clock); };
    for (const auto& [fingerprint, theirs] : other.levels) {
        Record& ours =
            levels.try_emplace(fingerprint, theirs).first->second; // only a first finish earns the laurel
        ours.oldStars = std::min(ours.oldStars, theirs.oldStars);  // 0 once either side has converted them
        for (const Finish finish : theirs.finishes) ours.add(finish);
        if (theirs.best && (!ours.best || rank(*theirs.best) < rank(*ours.best))) ours.best = theirs.best;
    }
    dailies.insert(other.dailies.begin(), other.dailies.end());
    results.insert(other.results.begin(), other.results.end()); // which keeps the first
}

int Records::stars(const std::string& fingerprint, const StarThresholds& thresholds) const {
    const auto found = levels.find(fingerprint);
    return found == levels.end() ? 0 : found->second.stars(thresholds);
}

const BestRun* Records::bestRun(const std::string& fingerprint) const {
    const auto found = levels.find(fingerprint);
    return found != levels.end() && found->second.best ? &*found->second.best : nullptr;
}

int Records::streak(Date today) const {
    constexpr std::chrono::days day(1);
    int count = 0;
    for (Date date = dailies.contains(today) ? today : today - day; dailies.contains(date); date -= day)
        ++count;
    return count;
}

} // namespace clew
