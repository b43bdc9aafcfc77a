#pragma once

#include "game/model/play/motion.hpp"
#include "game/model/play/run.hpp"
#include "game/model/play/tip_giver.hpp"

#include <utility>

namespace clew {

/// Holds the run, and what outlives a restart, such as the mark of a hint and the attempt that was set aside.
class PlaySession {
public:
    /// The run goes on from `log`, after that much help.
    PlaySession(const std::shared_ptr<const PreparedLevel>& level, const RunLog& log, Help help = Help::none);

    const PreparedLevel& level() const { return run_.level(); }
    const Run& run() const { return run_; }
    const Hint& hint() const { return *hint_; }
    const std::optional<Replay>& ghost() const { return ghost_; }
    /// The latest that the level has given. Its keys are still placeholders.
    const std::string& tip() const { return tip_; }

    /// One turn or, when running, on to the next junction. A run back along the thread winds it in.
    Motion go(Move move, bool running);
    /// As far as plain floor goes, and with the Minotaur about, only the first move.
    Motion roll(const Moves& route);
    /// Like roll(), but back along the loose wool it takes moves back.
    Motion drag(const Moves& route);
    /// Winds the thread in, a move at a time, until the ball is on `square`. It stops when the Minotaur moves
    /// or a piece acts, and
    /// before a move that he would catch or a portal would take. With `goesOn`, undo takes it back with the
    /// press before.
    Motion windInTo(Square square, bool goesOn = false);
    /// All that the last press or click did.
    Motion undo() { return stepBack(run_.turnsOfLastPress()); }
    Motion stepBack(std::size_t turns);
    /// Plays again what the last undo took back.
    Motion redo();
    /// Caught, beaten by the rival, or told that there is no win from here.
    bool isLost() const {
        return run_.caught() || (run_.rival() && run_.rival()->arrived()) || hint_->turnsToUndo() > 0;
    }

    void restart();
    /// A restart sets the attempt aside. Switching puts the present one in its place, so neither is lost.
    bool hasOtherAttempt() const { return otherAttempt_.has_value(); }
    bool otherAttemptIsNewer() const { return otherAttempt_ && otherAttempt_->isNewer; }
    void switchAttempt();

    void showHint(HintReach reach);
    /// What the player has paid for. It stays through restarts, until the level is finished.
    Help help() const { return run_.log().hinted ? Help::moves : sawGoal_ ? Help::goal : Help::none; }
    void noteHelp(Help help);
    /// Whether the level's own tips ask for that, which makes it free.
    bool invites(HintReach reach) const;

    void raceGhost(const RunLog& best);
    void dropGhost() { ghost_.reset(); }

    /// The clock, the rival and the ghost then wait for the player's next move.
    void holdClock() { clockIsHeld_ = true; }
    bool isWaiting() const { return clockIsHeld_ && run_.begun() && !run_.won(); }
    bool clockRuns() const { return !clockIsHeld_ && run_.begun() && !run_.won(); }
    void tick(Seconds elapsed);
    void updateHint(Seconds elapsed, bool instantly);

private:
    bool step(Move move, bool goesOn, Motion& motion);
    bool takeBack(Motion& motion);
    bool hasThread() const { return level().details().threadLinks > 0; }

    Motion afterMoving(Motion motion, bool walked);
    void goOnFrom(RunLog log);
    void chargeForHint();

    Run run_;
    struct Attempt {
        RunLog log;
        bool isNewer = false; ///< Than the one that is being played.
    };
    std::optional<Attempt> otherAttempt_;
    std::optional<Replay> ghost_;
    std::unique_ptr<Hint> hint_;
    TipGiver tipGiver_;
    std::string tip_;
    bool clockIsHeld_ = true;
    bool sawGoal_ = false;
};

} // namespace clew
