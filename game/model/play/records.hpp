#pragma once

#include "game/model/play/daily.hpp"
#include "game/model/play/run.hpp"

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <string>

namespace clew {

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
    int oldStars = 0;    ///< Waiting to become a finish. See storage/migrations/old_progress.hpp.
    bool laurel = false; ///< Its first finish had no help.

    bool operator==(const Record&) const = default;

    void add(Finish finish);
    int stars(const StarThresholds& thresholds) const;
};

/// The first finish of a daily maze or puzzle, which is the one to share.
struct DailyResult {
    Finish finish;
    int stars = 0; ///< 0 if only the date of the finish is known.
    bool hinted = false;

    bool operator==(const DailyResult&) const = default;
};

/// All that the player has won. Merging only ever improves it, so two games can share one file.
struct Records {
    std::map<std::string, Record> levels;            ///< By fingerprint.
    std::set<Date> dailies;                          ///< The days that count for the streak.
    std::map<std::string, DailyResult> results = {}; ///< By keyOf().

    bool operator==(const Records&) const = default;

    /// Such as "puzzle 2026-03-09".
    static std::string keyOf(const Source& daily) {
        return (daily.kind == Source::Kind::daily ? "maze " : "puzzle ") + daily.key;
    }
    /// Null if it has not been finished.
    const DailyResult* resultOf(const Source& daily) const;

    /// What a won run earns. A daily level keeps the streak only if it was opened on its own day.
    static Records of(const Run& run, Help help, Date openedOn);
    void merge(const Records& other);

    /// 0 if the level has never been finished.
    int stars(const std::string& fingerprint, const StarThresholds& thresholds) const;
    bool hasLaurel(const std::string& fingerprint) const {
        return levels.contains(fingerprint) && levels.at(fingerprint).laurel;
    }
    /// Null if there is none.
    const BestRun* bestRun(const std::string& fingerprint) const;

    /// Days in a row with a daily maze or puzzle. Today's can still be played, so not having played it breaks
    /// nothing.
    int streak(Date today) const;
};

} // namespace clew
