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

/// How a level has been finished. It holds no stars, which depend on what the level asks today.
struct Record {
    std::optional<BestRun> best; ///< None if every finish had a hint.
    /// Those that no other beats in both moves and time. In a race, a longer and quicker run can be the
    /// better.
    std::vector<Finish> finishes = {};
    int oldStars = 0; ///< From version 1 of the file, which did not keep the finishes that earned them.

    bool operator==(const Record&) const = default;

    void add(Finish finish);
    int stars(const Terms& terms) const;
    /// Puts in place of the old stars the weakest finish that earns them on these terms, if there can have
    /// been one.
    void settleOldStars(const Terms& terms);
};

/// All that the player has won. Merging only ever improves it, so two games can share one file.
struct Records {
    std::map<std::string, Record> levels; ///< By fingerprint.
    std::set<Date> dailies;

    bool operator==(const Records&) const = default;

    /// What a won run earns.
    static Records of(const Run& run);
    void merge(const Records& other);

    /// 0 if the level has never been finished.
    int stars(const std::string& fingerprint, const Terms& terms) const;
    /// Null if there is none.
    const BestRun* bestRun(const std::string& fingerprint) const;

    /// Daily mazes finished in a row. Today's can still be played, so not having played it breaks nothing.
    int streak(Date today) const;
};

} // namespace clew
