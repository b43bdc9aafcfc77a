#pragma once

#include "game/ui/input/input.hpp"

#include <map>
#include <vector>

namespace clew {

/// Turns touches into the game's Input: one finger is the pointer, and two pinch.
class Fingers {
public:
    std::vector<Input> press(int finger, Point at);
    std::vector<Input> move(int finger, Point at);
    std::vector<Input> lift(int finger);

private:
    Point middle() const { return (down_.begin()->second + down_.rbegin()->second) * 0.5; }
    double spread() const { return std::max(1.0, (down_.begin()->second - down_.rbegin()->second).length()); }

    std::map<int, Point> down_;
    bool pinching_ = false; ///< Until all have lifted, so that the last to leave draws nothing.
};

} // namespace clew
