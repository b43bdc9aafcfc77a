#pragma once

#include "game/model/trail.hpp"
#include "game/storage/library/level_card.hpp"
#include "game/storage/library/library.hpp"
#include "game/storage/profile/profile.hpp"

namespace clew {

/// What has been won in one level, or in many.
struct Tally {
    int levels = 0; ///< A file that cannot be read is not counted.
    int finished = 0;
    int stars = 0;
    int laurels = 0;

    bool isComplete() const { return finished > 0 && finished == levels; }
};

/// The cards of levels, and how the player stands in them. Each is read when it is first wanted, and a large
/// one on another thread.
class LevelCards {
public:
    using Levels = std::span<const ListedLevel>;

    explicit LevelCards(Profile& profile) : profile_(profile) {}

    /// For when files or records may have changed.
    void forget();
    // Each of these three does a little more, and is true while any of the levels is not done.
    bool read(Levels levels);
    /// Reads enough for tallyOf(), and keeps no card.
    bool count(Levels levels) { return !profile_.records().levels.empty() && countAll(levels); }
    /// The same, but it reads even if nothing has been won, to find the files that are broken.
    bool countAll(Levels levels) { return workOn(levels, false); }
    /// The index of the first level that is neither finished nor broken, or the number of levels if there is
    /// none. It reads small files at once.
    std::size_t firstUnfinished(Levels levels);
    /// The index in `all` of the first unfinished level of the road or, once that is finished, of any.
    std::size_t nextToPlay(Levels road, Levels all);

    /// Null until it has been read.
    const LevelCard* find(const ListedLevel& level) const;
    /// The route of a finished level that draws a picture. Otherwise null.
    const Trail* pictureOf(const ListedLevel& level) const;
    /// False until it has been read or counted.
    bool isBroken(const ListedLevel& level) const;
    Tally tallyOf(Levels levels) const;

private:
    using Key = std::pair<std::filesystem::path, int>;
    /// What solving a level gave, for each of its readings that has a record.
    struct Solved {
        std::map<std::string, StarThresholds> thresholdsByFingerprint;
        std::optional<Trail> picture;
        bool isBroken = false;
    };

    static Key keyOf(const ListedLevel& level) { return {level.source.file, level.source.repeat}; }
    bool workOn(Levels levels, bool keepsCards);
    void begin(const ListedLevel& level);
    void beginSolving(std::vector<LoadedLevel> readings, bool isBroken);

    Profile& profile_;
    std::map<Key, LevelCard> cards_;
    std::map<Key, Solved> solved_;
    Key beingRead_;
    Task<LevelCard> reading_;
    Task<Solved> solving_;
};

} // namespace clew
