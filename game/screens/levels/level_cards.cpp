#include "game/screens/levels/level_cards.hpp"

#include "game/model/play/prepared_level.hpp"

namespace clew {

void LevelCards::forget() {
    cards_.clear();
    terms_.clear();
    reading_ = {};
    solving_ = {};
}

bool LevelCards::read(std::span<const ListedLevel> levels) {
    for (const ListedLevel& level : levels) {
        if (terms_.contains(keyOf(level))) continue;
        if (beingRead_ != keyOf(level) || (!reading_.pending() && !solving_.pending())) begin(level);
        if (!reading_.ready() && !solving_.ready()) return true;

        TermsByFingerprint& terms = terms_[beingRead_]; // so that if memory runs out, it is not tried again
        if (reading_.pending()) {
            cards_[beingRead_] = reading_.take();
            beginSolving();
        }
        if (!solving_.ready()) {
            terms_.erase(beingRead_);
            return true;
        }
        terms = solving_.take();
        for (const auto& [fingerprint, its] : terms) profile_.settleOldStars(fingerprint, its);
    }
    return false;
}

void LevelCards::begin(const ListedLevel& level) {
    std::set<std::string> finished;
    for (const auto& [fingerprint, record] : profile_.records().levels) finished.insert(fingerprint);
    beingRead_ = keyOf(level);
    solving_ = {};
    reading_ = {effortToRead(level.source.file), [level, finished = std::move(finished)](const Progress&) {
                    return readCard(level, finished);
                }};
}

void LevelCards::beginSolving() {
    std::vector<LoadedLevel> readings = std::move(cards_[beingRead_].finished);
    const Effort effort = readings.empty() ? Effort::quick : effortToSolve(*readings.front().content);
    solving_ = {effort, [readings = std::move(readings)](const Progress& progress) {
                    TermsByFingerprint terms;
                    for (const LoadedLevel& reading : readings) {
                        const auto level = prepared(reading, progress);
                        terms[level->fingerprint] = level->terms;
                    }
                    return terms;
                }};
}

const LevelCard* LevelCards::find(const ListedLevel& level) const {
    const auto found = cards_.find(keyOf(level));
    return found != cards_.end() ? &found->second : nullptr;
}

bool LevelCards::isFinished(const ListedLevel& level) const {
    return starsOf(level) > 0 || (solving_.pending() && beingRead_ == keyOf(level));
}

int LevelCards::starsOf(const ListedLevel& level) const {
    int stars = 0;
    if (const auto found = terms_.find(keyOf(level)); found != terms_.end()) {
        for (const auto& [fingerprint, terms] : found->second)
            stars = std::max(stars, profile_.records().stars(fingerprint, terms));
    }
    return stars;
}

} // namespace clew
