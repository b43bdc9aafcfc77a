#include "game/view/animation/thread_figure.hpp"

#include <numbers>

namespace clew {
namespace {

constexpr Seconds shakeTime = 0.45;

double movedTowards(double value, double goal, double most) {
    return std::clamp(goal, value - most, value + most);
}

} // namespace

ThreadFigure::ThreadFigure(const Run& run) {
    settle(run, run.position());
    update(0, true);
}

ThreadPose ThreadFigure::pose(MazePoint ball) const {
    constexpr double swings = 4;
    const double left = shakeLeft_ / shakeTime;
    return {ball, std::sqrt(left) * std::sin(2 * std::numbers::pi * swings * left), plucked_};
}

void ThreadFigure::follow(const Motion::Hop& hop) {
    if (squares_.empty() || hop.to == squares_.back()) return;
    // The squares decide, and not Hop::windsIn, so that an undo is followed too.
    if (hop.jumps || gridDistance(hop.to, squares_.back()) > 1) {
        squares_ = {hop.to};
    } else if (squares_.size() > 1 && squares_[squares_.size() - 2] == hop.to) {
        squares_.pop_back();
    } else {
        squares_.push_back(hop.to);
    }
}

void ThreadFigure::settle(const Run& run, const Position& position) {
    ThreadView thread = run.playable().threadOf(position);
    if (thread.squares.empty()) return;
    squares_ = std::move(thread.squares);
    inReach_ = {thread.inReach.begin(), thread.inReach.end()};
    inReach_.insert(squares_.back());
    // The rules never stop on a bridge, so one is within reach if the squares at both its ends are.
    for (const Square bridge : squaresOf(run.level().details().pieces, Piece::bridge)) {
        for (const Direction side : {Direction::up, Direction::left}) {
            if (inReach_.contains(next(bridge, side)) && inReach_.contains(next(bridge, opposite(side))))
                inReach_.insert(bridge);
        }
    }
    pegsLeft_ = thread.pegsLeft;
    woundAtRest_ = static_cast<double>(thread.linksLeft) / thread.links;
}

void ThreadFigure::pluck(Square square) {
    plucked_ = square;
    shakeLeft_ = shakeTime;
}

void ThreadFigure::tug() {
    plucked_.reset();
    shakeLeft_ = shakeTime;
}

void ThreadFigure::update(Seconds elapsed, bool instantly) {
    shakeLeft_ = instantly ? 0 : std::max(0.0, shakeLeft_ - elapsed);
    wound_ = movedTowards(wound_, woundAtRest_, instantly ? 2 : elapsed / 0.35);
    cage_ = movedTowards(cage_, cageAtRest(), instantly ? 2 : elapsed / 0.45);
}

} // namespace clew
