#pragma once

#include "game/storage/level_card.hpp"
#include "game/storage/profile.hpp"

#include <span>

namespace clew {

/// The cards of a list of levels. Each is read when it is first wanted, and a large one on another thread.
class LevelCards {
public:
    explicit LevelCards(Profile& profile) : profile_(profile) {}

    /// For when files or records may have changed.
    void forget();
    /// Reads on. True while any of these levels is not done.
    bool read(std::span<const ListedLevel> levels);

    /// Null until it has been read.
    const LevelCard* find(const ListedLevel& level) const;
    /// Known before its stars are.
    bool isFinished(const ListedLevel& level) const;
    int starsOf(const ListedLevel& level) const;

private:
    using Key = std::pair<std::filesystem::path, int>;

    static Key keyOf(const ListedLevel& level) { return {level.source.file, level.source.repeat}; }
    void begin(const ListedLevel& level);
    void beginSolving();

    using TermsByFingerprint = std::map<std::string, Terms>;

    Profile& profile_;
    std::map<Key, LevelCard> cards_;
    std::map<Key, TermsByFingerprint> terms_; ///< A level is done with once it is here.
    Key beingRead_;
    Task<LevelCard> reading_;
    Task<TermsByFingerprint> solving_;
};

} // namespace clew
