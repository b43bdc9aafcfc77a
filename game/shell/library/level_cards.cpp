#include "game/shell/library/level_cards.hpp"
#include "game/model/play/playable_kinds.hpp"

#include <set>

namespace clew {

void LevelCards::forget() {
    cards_.clear();
    solved_.clear();
    reading_ = {};
    solving_ = {};
}

bool LevelCards::read(Levels levels) {
    constexpr std::size_t spare = 40; // a card holds its whole maze
    if (cards_.size() > levels.size() + spare)
        std::erase_if(cards_,
                      [&](const auto& card) { return std::ranges::count(levels, card.first, keyOf) == 0; });
    return workOn(levels, true);
}

bool LevelCards::workOn(Levels levels, bool keepsCards) {
    constexpr int mostInAFrame = 16;
    for (int begun = 0; const ListedLevel& level : levels) {
        const Key key = keyOf(level);
        if (solved_.contains(key) && (!keepsCards || cards_.contains(key))) continue;
        if (++begun > mostInAFrame) return true;
        if (beingRead_ != key || (!reading_.pending() && !solving_.pending())) begin(level);
        if (!reading_.ready() && !solving_.ready()) return true;
        // Both are entered first, so that if memory runs out, it is not tried again.
        const bool isNew = solved_.try_emplace(key).second;
        LevelCard passing;
        LevelCard& card = keepsCards ? cards_[key] : passing;
        if (reading_.pending()) {
            card = reading_.take();
            std::vector<LoadedLevel> finished = std::exchange(card.finished, {});
            if (!isNew) continue;
            beginSolving(std::move(finished), card.isBroken());
        }
        if (!solving_.ready()) {
            solved_.erase(key);
            return true;
        }
        solved_[key] = solving_.take();
        for (const auto& [fingerprint, thresholds] : solved_[key].thresholdsByFingerprint)
            profile_.settleOldStars(fingerprint, thresholds);
        if (keepsCards && card.title.empty())
            cards_.erase(key); // it was being counted, so its card is still to read
    }
    return keepsCards &&
           std::ranges::any_of(levels, [this](const ListedLevel& level) { return find(level) == nullptr; });
}

void LevelCards::begin(const ListedLevel& level) {
    std::set<std::string> finished;
    for (const auto& [fingerprint, record] : profile_.records().levels) finished.insert(fingerprint);
    beingRead_ = keyOf(level);
    solving_ = {};
    reading_ = {workloadToRead(level.source.file), [level, finished = std::move(finished)](const Progress&) {
                    return readCard(level, finished);
                }};
}

void LevelCards::beginSolving(std::vector<LoadedLevel> readings, bool isBroken) {
    const Workload workload =
        readings.empty() ? Workload::quick : playableOf(readings.front().content)->workloadToSolve();
    solving_ = {workload, [readings = std::move(readings), isBroken](const Progress& progress) {
                    Solved solved{.isBroken = isBroken};
                    for (const LoadedLevel& reading : readings) {
                        const auto level = prepared(reading, progress);
                        solved.thresholdsByFingerprint[level->fingerprint] = level->thresholds;
                        if (level->showsPicture())
                            solved.picture =
                                level->playable->trailOf(level->playable->start(), *level->shortest);
                    }
                    return solved;
                }};
}

std::size_t LevelCards::firstUnfinished(Levels levels) {
    const auto isDone = [this](const ListedLevel& level) {
        count({&level, 1});
        return isBroken(level) || tallyOf({&level, 1}).finished > 0;
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(levels, isDone) - levels.begin());
}

std::size_t LevelCards::nextToPlay(Levels road, Levels all) {
    const std::size_t first = firstUnfinished(road);
    if (first == road.size()) return firstUnfinished(all);
    return static_cast<std::size_t>(std::ranges::find(all, keyOf(road[first]), keyOf) - all.begin());
}

const LevelCard* LevelCards::find(const ListedLevel& level) const {
    const auto found = cards_.find(keyOf(level));
    return found != cards_.end() ? &found->second : nullptr;
}

const Trail* LevelCards::pictureOf(const ListedLevel& level) const {
    const auto found = solved_.find(keyOf(level));
    return found != solved_.end() && found->second.picture ? &*found->second.picture : nullptr;
}

bool LevelCards::isBroken(const ListedLevel& level) const {
    const auto found = solved_.find(keyOf(level));
    return found != solved_.end() && found->second.isBroken;
}

Tally LevelCards::tallyOf(Levels levels) const {
    Tally tally;
    for (const ListedLevel& level : levels) {
        if (isBroken(level)) continue;
        ++tally.levels;
        int stars = 0;
        bool laurel = false;
        if (const auto found = solved_.find(keyOf(level)); found != solved_.end()) {
            for (const auto& [fingerprint, thresholds] : found->second.thresholdsByFingerprint) {
                stars = std::max(stars, profile_.records().stars(fingerprint, thresholds));
                laurel = laurel || profile_.records().hasLaurel(fingerprint);
            }
        }
        // Only a level with a record is solved, so that much is known before its stars are.
        tally.finished += int{stars > 0 || (solving_.pending() && beingRead_ == keyOf(level))};
        tally.stars += stars;
        tally.laurels += int{laurel};
    }
    return tally;
}

} // namespace clew
