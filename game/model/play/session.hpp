#pragma once

#include "game/model/play/coach.hpp"
#include "game/model/play/golden_thread.hpp"
#include "game/model/play/run.hpp"

#include <utility>

namespace clew {

/// One sitting at a level: the run, and round it what a restart does not take away.
class PlaySession {
public:
    /// The run goes on from `log`.
    PlaySession(const std::shared_ptr<const PreparedLevel>& level, const RunLog& log);

    const PreparedLevel& level() const { return run_.level(); }
    const Run& run() const { return run_; }
    const GoldenThread& thread() const { return thread_; }
    const std::optional<Replay>& ghost() const { return ghost_; }
    /// The latest that the level has given. Its keys are still placeholders.
    const std::string& tip() const { return tip_; }

    // Each of these returns the squares that the ball went through: none if it could not move.

    /// One square or, when running, on to the next junction.
    std::vector<Square> go(Direction direction, bool running);
    std::vector<Square> roll(const Route& route);
    std::vector<Square> stepBack();

    void restart();
    bool canTakeBackRestart() const { return beforeRestart_.has_value(); }
    void takeBackRestart();

    void showThread(GoldenThread::Reach reach);
    /// The mark stays through restarts, until the level is finished.
    void noteHint() { run_.noteHint(); }

    void raceGhost(const RunLog& best);
    void dropGhost() { ghost_.reset(); }

    /// The clock, the rival and the ghost then wait for the player's next move.
    void holdClock() { clockIsHeld_ = true; }
    bool isWaiting() const { return clockIsHeld_ && run_.begun() && !run_.won(); }
    bool clockRuns() const { return !clockIsHeld_ && run_.begun() && !run_.won(); }
    void tick(Seconds elapsed);
    void updateThread(Seconds elapsed, bool instantly) { thread_.update(run_, elapsed, instantly); }

private:
    bool step(Direction direction, std::vector<Square>& path);
    std::vector<Square> afterMoving(std::vector<Square> path, bool walked);
    void goOnFrom(RunLog log);

    Run run_;
    std::optional<RunLog> beforeRestart_;
    std::optional<Replay> ghost_;
    GoldenThread thread_;
    Coach coach_;
    std::string tip_;
    bool clockIsHeld_ = true;
};

} // namespace clew
