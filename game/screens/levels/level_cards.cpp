#include "game/screens/levels/level_cards.hpp"

namespace clew {

void LevelCards::forget() {
    cards_.clear();
    reading_ = {};
}

bool LevelCards::read(std::span<const ListedLevel> levels) {
    for (const ListedLevel& level : levels) {
        if (find(level) != nullptr) continue;
        if (!reading_.pending() || beingRead_ != keyOf(level)) begin(level);
        if (!reading_.ready()) return true;

        LevelCard& card =
            cards_[beingRead_] = {level.source.file.filename()}; // if memory runs out, it stays so
        card = reading_.take();
        for (const auto& [fingerprint, terms] : card.terms) profile_.settleOldStars(fingerprint, terms);
    }
    return false;
}

void LevelCards::begin(const ListedLevel& level) {
    std::set<std::string> finished;
    for (const auto& [fingerprint, record] : profile_.records().levels) finished.insert(fingerprint);
    beingRead_ = keyOf(level);
    reading_ = {effortToRead(level.source.file),
                [level, finished = std::move(finished)](const Progress& progress) {
                    return readCard(level, finished, progress);
                }};
}

const LevelCard* LevelCards::find(const ListedLevel& level) const {
    const auto found = cards_.find(keyOf(level));
    return found != cards_.end() ? &found->second : nullptr;
}

int LevelCards::starsOf(const ListedLevel& level) const {
    int stars = 0;
    if (const LevelCard* card = find(level)) {
        for (const auto& [fingerprint, terms] : card->terms)
            stars = std::max(stars, profile_.records().stars(fingerprint, terms));
    }
    return stars;
}

} // namespace clew
