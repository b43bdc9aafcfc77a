#include "game/view/ball.hpp"

#include <numbers>

namespace clew {
namespace {

constexpr Seconds bumpTime = 0.14;

} // namespace

Spot Ball::spot() const {
    const double depth = 0.13 * std::sin(std::numbers::pi * bumpLeft_ / bumpTime);
    const Square towardsWall = next({}, bumped_);
    return {spot_.x + towardsWall.column * depth, spot_.y + towardsWall.row * depth};
}

void Ball::chase(Square square) {
    const int distance = gridDistance(ahead_.empty() ? spot_.square() : ahead_.back().square, square);
    if (distance > 1) *this = Ball(square);
    if (distance == 1) rollTo(square);
}

void Ball::bump(Direction wall) {
    bumped_ = wall;
    bumpLeft_ = bumpTime;
}

void Ball::update(Seconds elapsed, bool instantly) {
    bumpLeft_ = instantly ? 0 : std::max(0.0, bumpLeft_ - elapsed);
    const auto behind = static_cast<double>(ahead_.size());
    double reach = instantly ? 1e12 : elapsed * 13 * behind;
    while (!ahead_.empty()) {
        const Spot goal = Spot::middleOf(ahead_.front().square);
        const double distance = ahead_.front().jumps ? 0 : std::hypot(goal.x - spot_.x, goal.y - spot_.y);
        if (distance > reach) {
            spot_ = {std::lerp(spot_.x, goal.x, reach / distance),
                     std::lerp(spot_.y, goal.y, reach / distance)};
            return;
        }
        spot_ = goal;
        reach -= distance;
        ahead_.pop_front();
    }
}

} // namespace clew
