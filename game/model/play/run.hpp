#pragma once

#include "game/model/play/lantern.hpp"
#include "game/model/play/prepared_level.hpp"
#include "game/model/play/rival.hpp"
#include "game/model/play/ways.hpp"
#include "game/model/play/wool.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace clew {

/// One thing that the player did: a turn, or taking the last one back.
struct PlayerAction {
    Move move;
    Milliseconds at;
    bool takesBack = false;
    bool goesOn = false; ///< It came of the same press or click as the turn before.

    bool operator==(const PlayerAction&) const = default;
};

/// A run as a list of commands. Playing them again gives the same run, so this one type is a saved game,
/// a replay and a ghost.
struct RunLog {
    std::vector<PlayerAction> acts;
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
    const Trail& trail() const { return wool_.trail(); }

    /// Where each link begins that route() has put on bare floor, in order, even if it has been wound in
    /// since.
    std::span<const Square> laid() const { return laid_; }
    /// The moves that have not been taken back.
    Moves route() const;
    /// One of those, counting from 0.
    Move moveAt(std::size_t turn) const { return steps_.at(turn).move; }
    /// In a maze: every move that counts, which in fog includes the steps back.
    Moves countedRoute() const;

    const Playable& playable() const { return *level_->playable; }
    Position position() const { return positions_.back(); }
    /// From the start, and after each move of route().
    std::span<const Position> positions() const { return positions_; }
    /// What the latest move did. After a step back, nothing.
    const Turn& lastTurn() const { return turn_; }
    bool hasMinotaur() const { return position().minotaur != nowhereOnBoard; }
    /// Only if there is one.
    Square minotaur() const { return playable().squareOf(position().minotaur); }

    const std::optional<Lantern>& lantern() const { return lantern_; }
    /// Always true with no fog.
    bool hasSeen(Square square) const { return !lantern_ || lantern_->sight()[square] != Sight::unseen; }
    const std::optional<Rival>& rival() const { return rival_; }

    /// In fog a step back is a move like any other, because what was seen cannot be unseen.
    int moves() const { return static_cast<int>(lantern_ ? log_.acts.size() : steps_.size()); }
    double seconds() const { return seconds_; }
    bool begun() const { return !log_.acts.empty(); }
    bool caught() const { return turn_.ending == TurnEnding::caught; }
    bool won() const { return player_ == maze().finish() && !caught(); }
    bool onLandmark() const;
    /// In fog, the landmarks that the ball has been on. Undo takes none away.
    const std::set<Square>& landmarksReached() const { return landmarksReached_; }

    /// False, and not a move, if the rules do not allow it.
    bool move(Move move, bool goesOn = false);
    /// A whole turn, also the one that was caught. False at the start.
    bool stepBack();
    bool apply(const PlayerAction& action) {
        return action.takesBack ? stepBack() : move(action.move, action.goesOn);
    }
    /// The turns that have been taken back and not replaced by another, with the first to play again last.
    std::span<const PlayerAction> undone() const { return undone_; }
    /// How many of the latest turns came of one press or click.
    std::size_t turnsOfLastPress() const;
    /// Whether going this way only retraces the latest move, between two squares of plain floor.
    bool retraces(Move move) const;
    /// The move that an arrow key or a swipe asks for. Among squares it is the nearest direction, and among
    /// cells the nearest open way or, if there is none, a wait.
    Move moveTowards(MazePoint heading) const;
    /// Empty on a square, where each arrow plainly has its own way.
    KeyedWays keyedWays() const;
    /// Where the latest move began or, at the start, where the ball is.
    Square before() const { return steps_.empty() ? player_ : steps_.back().from; }

    /// The way on for a running player who has just moved. None where there is a choice, a dead end, or
    /// anything worth stopping for.
    std::optional<Move> wayOn() const;

    /// The clock runs from the first move to the win.
    void tick(double seconds);
    void noteHint() { log_.hinted = true; }

    /// From 1 to 3 once it is won.
    int stars() const;
    Finish finish() const { return {moves(), log_.clock}; }

private:
    struct PlayedTurn {
        Move move;
        Square from;

        std::size_t laidBefore; ///< The size of `laid_`.
        std::size_t woolBefore; ///< Its count of changes.
        bool goesOn;
    };

    const Level& content() const { return *level_->content; }
    bool isPlainFloor(Square square) const { return !kindOf(pieceAt(level_->details().pieces, square)); }
    void rollTo(Square neighbour);
    void standOn(Square square);
    void setClock(double seconds);

    std::shared_ptr<const PreparedLevel> level_;
    RunLog log_;
    Square player_;
    std::vector<PlayedTurn> steps_;
    std::vector<Position> positions_;
    std::vector<PlayerAction> undone_;
    Turn turn_;
    Wool wool_;
    std::vector<Square> laid_;
    double seconds_ = 0;
    std::optional<Lantern> lantern_;
    std::set<Square> landmarksReached_;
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
