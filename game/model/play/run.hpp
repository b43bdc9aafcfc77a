#pragma once

#include "game/model/play/lantern.hpp"
#include "game/model/play/prepared_level.hpp"
#include "game/model/play/rival.hpp"
#include "game/model/trace.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

namespace clew {

/// One thing that the player did: a move, or with no direction, a step taken back.
struct Act {
    std::optional<Direction> move;
    Milliseconds at;

    bool operator==(const Act&) const = default;
};

/// A run as a list of commands. Playing them again gives the same run, so this one type is a saved game,
/// a replay and a ghost.
struct RunLog {
    std::vector<Act> acts;
    Milliseconds clock{};
    bool hinted = false;

    bool operator==(const RunLog&) const = default;
};

/// One attempt at a level: the rules of play, with no window and no animation.
class Run {
public:
    /// Acts of `log` that the maze does not allow are skipped.
    explicit Run(std::shared_ptr<const PreparedLevel> level, const RunLog& log = {});

    const PreparedLevel& level() const { return *level_; }
    const std::shared_ptr<const PreparedLevel>& sharedLevel() const { return level_; }
    const Maze& maze() const { return level_->maze(); }
    const RunLog& log() const { return log_; }
    Square player() const { return player_; }
    const Trace& trail() const { return trail_; }
    /// The moves that have not been taken back.
    Route route() const;
    /// Every move that counts, which in fog includes those that were taken back, and the steps back.
    Route countedRoute() const;
    const std::optional<Lantern>& lantern() const { return lantern_; }
    const std::optional<Rival>& rival() const { return rival_; }

    /// In fog a step back is a move like any other, because what was seen cannot be unseen.
    int moves() const { return static_cast<int>(lantern_ ? log_.acts.size() : steps_.size()); }
    double seconds() const { return seconds_; }
    bool begun() const { return !log_.acts.empty(); }
    bool won() const { return player_ == maze().finish(); }
    bool onLandmark() const;

    /// False, and not a move, if there is a wall.
    bool move(Direction direction);
    /// The way that the ball went, or none at the start.
    std::optional<Direction> stepBack();
    bool apply(const Act& act) { return act.move ? move(*act.move) : stepBack().has_value(); }
    /// The way on for a running player who has just moved `heading`. None where there is a choice, a dead
    /// end, or anything worth stopping for.
    std::optional<Direction> wayOn(Direction heading) const;

    /// The clock runs from the first move to the win.
    void tick(double seconds);
    void noteHint() { log_.hinted = true; }

    /// From 1 to 3 once it is won.
    int stars() const;
    Finish finish() const { return {moves(), log_.clock}; }

private:
    struct Stride {
        Direction direction;
        bool laidTrail; ///< It was the first over this ground, so taking it back lifts the trail.
    };

    void arrive(Square square, std::optional<Direction> move);
    void setClock(double seconds);

    std::shared_ptr<const PreparedLevel> level_;
    RunLog log_;
    Square player_;
    std::vector<Stride> steps_;
    Trace trail_;
    double seconds_ = 0;
    std::optional<Lantern> lantern_;
    std::optional<Rival> rival_;
};

/// Plays a log again in time, for a replay or a ghost.
class Replay {
public:
    Replay(std::shared_ptr<const PreparedLevel> level, RunLog log)
        : run_(std::move(level)), log_(std::move(log)) {}

    const Run& run() const { return run_; }
    bool ended() const { return played_ == log_.acts.size(); }
    void advanceTo(double seconds);

private:
    Run run_;
    RunLog log_;
    std::size_t played_ = 0;
};

} // namespace clew
