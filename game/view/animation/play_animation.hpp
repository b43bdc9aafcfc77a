#pragma once

#include "game/ui/sound.hpp"
#include "game/view/animation/ball.hpp"
#include "game/view/animation/minotaur_figure.hpp"
#include "game/view/animation/particles.hpp"
#include "game/view/animation/thread_figure.hpp"
#include "game/view/painters/floor_plan.hpp"

#include <set>

namespace clew {

/// All that moves on the screen during play. It acts out what the rules have done already, so it holds up no
/// input, and it comes to rest by itself.
class PlayAnimation {
public:
    explicit PlayAnimation(const Run& run);

    void show(const Motion& motion, const Run& run);
    /// The ball could not go that way.
    void bump(Direction wall, Obstacle obstacle);
    /// Gives the sound of what the Minotaur has just done, if he has.
    std::optional<Sound> update(const PlaySession& session, Seconds elapsed, bool instantly);
    bool moving() const;

    const Ball& ball() const { return ball_; }
    const Ball& ghost() const { return ghost_; }
    const Ball& rival() const { return rival_; }
    const MinotaurFigure& minotaur() const { return minotaur_; }
    const ThreadFigure& thread() const { return thread_; }
    const Particles& particles() const { return particles_; }
    /// How the keys, doors and gates stand, as far as the ball has got.
    Position position() const { return position_; }
    const LockChange& lockChange() const { return lockChange_; }
    /// From 0 to 1, while a hint shows, and after a win.
    double dimming() const { return dimming_; }
    /// From 0 to 1, through the ball's jumps for joy. None until it is on F.
    std::optional<double> cheer() const { return cheer_; }
    bool isLit(Square brazier) const { return litBraziers_.contains(brazier); }

private:
    void place(const Run& run);
    void arrive(const Motion::Hop& hop, const Run& run);
    void followWithThread(const Motion::Hop& hop, const Run& run);
    void shakeThread(Direction heading, Obstacle obstacle);
    void updateBall(const Run& run, Seconds elapsed, bool instantly);
    bool freesMinotaur(const Motion& motion, const std::vector<Square>& thread) const;
    std::optional<Sound> updateMinotaur(const Run& run, Seconds elapsed, bool instantly);

    Ball ball_;
    Ball ghost_;
    Ball rival_;
    MinotaurFigure minotaur_;
    ThreadFigure thread_;
    std::vector<Square> latestThread_;    ///< After the latest motion, which the ball may not have finished.
    Obstacle endOfRoll_ = Obstacle::none; ///< What the ball will meet when it stops.
    Particles particles_;
    Position position_;
    LockChange lockChange_;
    std::set<Square> litBraziers_;
    double dimming_ = 0;
    bool isDimming_ = false;
    std::optional<double> cheer_;
    bool hasSnorted_ = false; ///< Since his last step. He is heard only the first time.
};

} // namespace clew
