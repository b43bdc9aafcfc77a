#pragma once

#include "game/model/play/motion.hpp"
#include "game/model/play/run.hpp"
#include "game/view/painters/floor_plan.hpp"

namespace clew {

/// How the thread is drawn: as far as the ball has got, and shaking if something has just pulled at it.
/// On a level with no thread it is empty, and never moves.
class ThreadFigure {
public:
    explicit ThreadFigure(const Run& run);

    /// From the anchor to the last square that the ball was seen on.
    const std::vector<Square>& squares() const { return squares_; }
    /// With the ball's own square.
    const std::set<Square>& inReach() const { return inReach_; }
    ThreadPose pose(MazePoint ball) const;
    /// From 0 to 1: how much of it is still on the ball.
    double wound() const { return wound_; }
    int pegsLeft() const { return pegsLeft_; }
    /// From 0 to 1: how far F's cage is down.
    double cage() const { return cage_; }
    bool moving() const { return shakeLeft_ > 0 || wound_ != woundAtRest_ || cage_ != cageAtRest(); }

    /// The ball has finished a hop.
    void follow(const Motion::Hop& hop);
    /// Takes up how the rules have it in that position.
    void settle(const Run& run, const Position& position);
    void pluck(Square square);
    void tug();
    void update(Seconds elapsed, bool instantly);

private:
    double cageAtRest() const { return pegsLeft_ > 0 ? 1 : 0; }

    std::vector<Square> squares_;
    std::set<Square> inReach_;
    int pegsLeft_ = 0;
    double cage_ = 0;
    double wound_ = 1;
    double woundAtRest_ = 1;
    Seconds shakeLeft_ = 0;
    std::optional<Square> plucked_;
};

} // namespace clew
