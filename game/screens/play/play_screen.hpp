#pragma once

#include "game/model/play/coach.hpp"
#include "game/model/play/golden_thread.hpp"
#include "game/screens/maze_screen.hpp"
#include "game/screens/play/held_keys.hpp"
#include "game/view/ball.hpp"

namespace clew {

/// Turns input into the moves of a Run, and shows it.
class PlayScreen : public MazeScreen {
public:
    /// `level` is prepared. The run goes on from `log`.
    PlayScreen(App& owner, const std::shared_ptr<const LoadedLevel>& level, const RunLog& log);

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    void interrupt() override;
    std::string title() const override;
    Scope scope() const override { return Scope::play; }
    LoadedLevel currentLevel() override { return *level_; }

    const Run& run() const { return run_; }
    const GoldenThread& thread() const { return thread_; }
    void restart(bool withGhost);
    /// Straight from the editor or the Lab, which Esc then returns to.
    bool isTrial() const { return opensOverAnother_; }

private:
    void obey(Command command, const KeyDown& key) override;
    void handlePointer(const Input& input);
    void adopt(Run run);

    bool step(Direction direction);
    /// One square or, when running, on to the next junction.
    void go(Direction direction, bool mayBump);
    void roll(const Route& route);
    void stepBack();
    void takeBackRestart();
    void afterMoving(bool walked);
    void win();

    void showThread(GoldenThread::Reach reach);
    void noteLookAtSolution();
    void toggleGhost();
    void pause();
    void save();

    void advanceClock(Seconds elapsed);
    void updateFigures(Seconds elapsed);
    void drawScores(Canvas& canvas, Rect box);
    /// The line above the maze.
    std::pair<std::string, Color> advice(const Theme& theme) const;

    std::shared_ptr<const LoadedLevel> level_;
    Run run_;
    std::optional<RunLog> beforeRestart_;
    std::optional<Replay> ghost_;
    GoldenThread thread_;
    Coach coach_;
    std::string tip_;
    Ball ball_;
    Ball ghostBall_;
    Ball rivalBall_;
    HeldKeys held_;
    bool opensOverAnother_ = false;
    bool running_ = false;
    bool dragging_ = false;
    bool following_ = true; ///< The camera follows the ball, until the player pans.
    bool unsaved_ = false;
};

} // namespace clew
