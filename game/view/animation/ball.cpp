#include "game/view/animation/ball.hpp"

#include <numbers>

namespace clew {
namespace {

constexpr Seconds bumpTime = 0.18;

} // namespace

double Ball::squash() const {
    return std::sin(std::numbers::pi * bumpLeft_ / bumpTime);
}

MazePoint Ball::location() const {
    const Point lean = unitTowards(heading_) * (0.13 * squash());
    return {location_.x + lean.x, location_.y + lean.y};
}

BallPose Ball::pose() const {
    const double flatter = (isHorizontal(heading_) ? 0.24 : -0.24) * squash();
    return {.gaze = unitTowards(heading_), .degrees = rolled_ * 140, .stretch = {1 - flatter, 1 + flatter}};
}

std::map<Square, Sides> Ball::unlaid() const {
    std::map<Square, Sides> sides;
    for (Square from = left_; const Motion::Hop& hop : ahead_) {
        const MazePoint goal = MazePoint::middleOf(hop.to);
        // Each half of a link appears while the ball covers its end.
        const double toGo =
            &hop == &ahead_.front() ? std::hypot(goal.x - location_.x, goal.y - location_.y) : 1;
        if (hop.lays && toGo > 0.72) sides[from] = sides[from].with(towards(from, hop.to));
        if (hop.lays && toGo > 0.25) sides[hop.to] = sides[hop.to].with(towards(hop.to, from));
        from = hop.to;
    }
    return sides;
}

void Ball::chase(Square square) {
    const int distance = gridDistance(ahead_.empty() ? left_ : ahead_.back().to, square);
    if (distance > 1) *this = Ball(square);
    if (distance == 1) rollTo({square});
}

void Ball::bump(Direction wall) {
    heading_ = wall;
    bumpLeft_ = bumpTime;
}

std::vector<Motion::Hop> Ball::update(Seconds elapsed, bool instantly) {
    bumpLeft_ = instantly ? 0 : std::max(0.0, bumpLeft_ - elapsed);
    std::vector<Motion::Hop> finished;
    for (double reach = instantly ? 1e12 : elapsed * 13 * static_cast<double>(ahead_.size()); !ahead_.empty();
         ahead_.pop_front()) {
        const Motion::Hop& hop = ahead_.front();
        const MazePoint goal = MazePoint::middleOf(hop.to);
        const double distance = hop.jumps ? 0 : std::hypot(goal.x - location_.x, goal.y - location_.y);
        if (distance > 0 && bumpLeft_ == 0) heading_ = towards(left_, hop.to);
        if (!instantly)
            rolled_ +=
                std::min(distance, reach) * (hop.to.column + hop.to.row > left_.column + left_.row ? 1 : -1);
        if (distance > reach) {
            location_ = {std::lerp(location_.x, goal.x, reach / distance),
                         std::lerp(location_.y, goal.y, reach / distance)};
            break;
        }
        location_ = goal;
        left_ = hop.to;
        reach -= distance;
        finished.push_back(hop);
    }
    return finished;
}

} // namespace clew
