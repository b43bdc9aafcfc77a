#pragma once

#include "game/model/play/run.hpp"

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <string>

namespace clew {

using Date = std::chrono::sys_days;

/// As 2026-03-09.
std::string textOf(Date date);
std::optional<Date> dateFrom(const std::string& text);

struct BestRun {
    int moves = 0;
    RunLog log;

    bool operator==(const BestRun&) const = default;
};

struct Record {
    int stars = 0;
    std::optional<BestRun> best; ///< None if every finish had a hint.

    bool operator==(const Record&) const = default;
};

/// All that the player has won. Merging only ever improves it, so two games can share one file.
struct Records {
    std::map<std::string, Record> levels; ///< By fingerprint.
    std::set<Date> dailies;

    bool operator==(const Records&) const = default;

    /// What a won run earns.
    static Records of(const Run& run);
    void merge(const Records& other);

    Record find(const std::string& fingerprint) const;
    bool hasBest(const std::string& fingerprint) const {
        return levels.contains(fingerprint) && levels.at(fingerprint).best;
    }
    /// Daily mazes finished in a row. Today's can still be played, so not having played it breaks nothing.
    int streak(Date today) const;
};

} // namespace clew
