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
        // Each half of a link appears while the ball covers its end.
        const double toGo = &hop == &ahead_.front() ? 1 - along_ : 1;
        if (hop.lays && toGo > 0.72) sides[from] = sides[from].with(towards(from, hop.to));
        if (hop.lays && toGo > 0.25) sides[hop.to] = sides[hop.to].with(towards(hop.to, from));
        from = hop.to;
    }
    return sides;
}

double Ball::lengthToLay() const {
    double length = 0;
    for (Square from = left_; const Motion::Hop& hop : ahead_) {
        if (hop.lays)
            length += lengthOf(geometry_.lineBetween(from, hop.to)) - (&hop == &ahead_.front() ? along_ : 0);
        from = hop.to;
    }
    return length;
}

void Ball::chase(Square square) {
    const Square last = ahead_.empty() ? left_ : ahead_.back().to;
    if (geometry_.areNeighbours(last, square)) {
        rollTo({square});
    } else if (square != last) {
        *this = Ball(square, geometry_);
    }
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
        const MazePoint goal = geometry_.middleOf(hop.to);
        const MazePoint step = goal - geometry_.middleOf(left_);
        const std::vector<Curve> line =
            hop.jumps || hop.to == left_ ? std::vector<Curve>() : geometry_.lineBetween(left_, hop.to);
        const double distance = lengthOf(line) - along_;
        if (distance > 0 && bumpLeft_ == 0) heading_ = directionNearest(step);
        if (!instantly) rolled_ += std::min(distance, reach) * (step.x + step.y > 0 ? 1 : -1);
        if (distance > reach) {
            along_ += reach;
            if (along_ > 0) location_ = startOf(line, along_).back().to;
            break;
        }
        along_ = 0;
        location_ = goal;
        left_ = hop.to;
        reach -= distance;
        finished.push_back(hop);
    }
    return finished;
}

} // namespace clew
