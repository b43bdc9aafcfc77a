#include "game/ui/input/fingers.hpp"

namespace clew {

std::vector<Input> Fingers::press(int finger, Point at) {
    down_[finger] = at;
    pinching_ = down_.size() > 1;
    if (pinching_) return {Pinched{middle(), middle()}};
    return {PointerDown{.at = at, .byTouch = true}};
}

std::vector<Input> Fingers::move(int finger, Point at) {
    if (!down_.contains(finger)) return {};
    const Point from = middle();
    const double before = spread();
    down_[finger] = at;
    if (!pinching_) return {PointerMoved{at}};
    if (down_.size() < 2) return {};
    return {Pinched{middle(), from, spread() / before}};
}

std::vector<Input> Fingers::lift(int finger) {
    const auto lifted = down_.extract(finger);
    if (!lifted || pinching_) return {};
    return {PointerUp{lifted.mapped()}};
}

} // namespace clew
